#include "render/canvas/paint_job.hpp"

#include <tuple>

#include "core/error.hpp"
#include "core/text.hpp"

namespace starlane::render {
namespace {

/// Raise this version whenever the display list changes.
constexpr std::string_view job_signature = "starlane-paint/2\n";

template <class T>
auto members_of(T& value) {
  using Plain = std::remove_const_t<T>;
  if constexpr (std::same_as<Plain, Path>) {
    return std::tie(value.steps, value.points);
  } else if constexpr (std::same_as<Plain, Shape>) {
    return std::tie(value.path, value.fill, value.pen, value.is_glow);
  } else if constexpr (std::same_as<Plain, Text>) {
    return std::tie(value.at, value.text, value.font, value.colour, value.align, value.degrees);
  } else if constexpr (std::same_as<Plain, Stamp>) {
    return std::tie(value.symbol, value.at, value.scale);
  } else if constexpr (std::same_as<Plain, Layer>) {
    return std::tie(value.items, value.origin, value.scale);
  } else if constexpr (std::same_as<Plain, Picture>) {
    return std::tie(value.width, value.height, value.background, value.layers, value.symbols);
  } else if constexpr (std::same_as<Plain, Bookmark>) {
    return std::tie(value.title, value.depth, value.page, value.top);
  } else {
    return std::tie(value.kind, value.document.title, value.document.pages, value.document.bookmarks,
                    value.pixels_per_unit);
  }
}

template <class T>
void put(std::string& bytes, const T& value) {
  if constexpr (std::is_trivially_copyable_v<T>) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else if constexpr (std::same_as<T, Item>) {
    put(bytes, static_cast<std::uint8_t>(value.index()));
    std::visit([&](const auto& item) { put(bytes, item); }, value);
  } else if constexpr (requires { value.size(); }) {
    put(bytes, value.size());
    for (const auto& element : value) put(bytes, element);
  } else {
    std::apply([&](const auto&... members) { (put(bytes, members), ...); }, members_of(value));
  }
}

void expect_intact(bool intact) {
  if (!intact)
    throw SystemFailure(
        "unrecognised input; this program is run by starlane, and both must come from the same installation");
}

template <class T>
void take(std::string_view& bytes, T& value) {
  if constexpr (std::is_trivially_copyable_v<T>) {
    expect_intact(bytes.size() >= sizeof value);
    bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
    bytes.remove_prefix(sizeof value);
  } else if constexpr (std::same_as<T, Item>) {
    std::uint8_t index = 0;
    take(bytes, index);
    switch (index) {
      case 0: return take(bytes, value.template emplace<0>());
      case 1: return take(bytes, value.template emplace<1>());
      case 2: return take(bytes, value.template emplace<2>());
      default: return take(bytes, value.template emplace<3>());
    }
  } else if constexpr (requires { value.size(); }) {
    std::size_t size = 0;
    take(bytes, size);
    expect_intact(size <= bytes.size());
    value.resize(size);
    for (auto& element : value) take(bytes, element);
  } else {
    std::apply([&](auto&... members) { (take(bytes, members), ...); }, members_of(value));
  }
}

}  // namespace

Pixels pixels_of(const Picture& picture, double pixels_per_unit) {
  const auto whole = [&](double units) { return std::max(1.0, std::ceil(units * pixels_per_unit - 1e-6)); };
  const double across = whole(picture.width);
  const double down = whole(picture.height);
  if (across * down > max_megapixels * 1e6 || std::max(across, down) > max_pixels_a_side) {
    throw BadInput(formatted(
        "a PNG of {:.0f} by {:.0f} pixels is past the limit of {} megapixels, or of {} pixels a side; ask for fewer "
        "pixels, a smaller part, or an SVG or PDF",
        across, down, max_megapixels, max_pixels_a_side));
  }
  return {static_cast<int>(across), static_cast<int>(down)};
}

std::string encoded(const PaintJob& job) {
  std::string bytes(job_signature);
  put(bytes, job);
  return bytes;
}

PaintJob decoded_job(std::string_view bytes) {
  expect_intact(bytes.starts_with(job_signature));
  bytes.remove_prefix(job_signature.size());
  PaintJob job;
  take(bytes, job);
  expect_intact(bytes.empty() && !job.document.pages.empty());
  return job;
}

}  // namespace starlane::render

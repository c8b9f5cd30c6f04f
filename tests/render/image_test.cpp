// Paints pictures, and compares them with those in tests/render/images. `./dev images` renews those.

#include <png.h>

#include <algorithm>
#include <cstdlib>

#include "cli/pictures/system_drawing.hpp"
#include "core/files.hpp"
#include "render/canvas/paint_job.hpp"
#include "render/maps.hpp"
#include "sector/sector_file.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace starlane::test {
namespace {

constexpr int image_width = 480;
/// An image matches its reference if at most this many of its pixels are wrong.
constexpr int allowed_wrong_pixels = 100;

/// The red, green and blue bytes of a PNG, row by row.
struct Bitmap {
  int width = 0;
  int height = 0;
  std::vector<unsigned char> bytes;

  explicit Bitmap(const std::string& png) {
    png_image image{.version = PNG_IMAGE_VERSION};
    REQUIRE(png_image_begin_read_from_memory(&image, png.data(), png.size()) != 0);
    image.format = PNG_FORMAT_RGB;
    width = static_cast<int>(image.width);
    height = static_cast<int>(image.height);
    bytes.resize(std::size_t{3} * image.width * image.height);
    REQUIRE(png_image_finish_read(&image, nullptr, bytes.data(), 0, nullptr) != 0);
  }

  /// Whether the value could be this channel of this pixel, if edges were smoothed or placed a little differently.
  /// It must be within the range of the nine pixels round there, with more slack where their contrast is higher.
  bool could_hold(int value, int index) const {
    constexpr int least_slack = 8;
    const int row = 3 * width;
    int least = 255;
    int most = 0;
    for (const int step : {-row - 3, -row, -row + 3, -3, 0, 3, row - 3, row, row + 3}) {
      if (index + step < 0 || index + step >= row * height) continue;
      least = std::min<int>(least, bytes[index + step]);
      most = std::max<int>(most, bytes[index + step]);
    }
    const int slack = least_slack + ((most - least) / 2);
    return value >= least - slack && value <= most + slack;
  }
};

int wrong_pixels(const Bitmap& one, const Bitmap& other) {
  REQUIRE(std::pair(one.width, one.height) == std::pair(other.width, other.height));
  const unsigned char* const first = one.bytes.data();
  const unsigned char* const second = other.bytes.data();
  const int size = 3 * one.width * one.height;
  int count = 0;
  for (int pixel = 0; pixel < size; pixel += 3) {
    for (int at = pixel; at < pixel + 3; ++at) {
      if (first[at] == second[at] || (one.could_hold(second[at], at) && other.could_hold(first[at], at))) continue;
      ++count;
      break;
    }
  }
  return count;
}

std::string painted(const render::Picture& picture) {
  const render::PaintJob job{render::PaintJob::Kind::png, {"", {picture}}, image_width / picture.width};
  const Ran ran = Shell().run("starlane-paint", render::encoded(job));
  REQUIRE(ran.status == 0);
  return ran.out;
}

void check_against_reference(const std::string& png, const std::string& name) {
  const std::string path = source_path(formatted("tests/render/images/{}.png", name));
  if (std::getenv("STARLANE_RENEW_IMAGES") != nullptr) write_file(path, png);
  INFO(name << ".png has changed. If you meant it to, run ./dev images and look at the result");
  CHECK(wrong_pixels(Bitmap(png), Bitmap(read_bytes(path))) <= allowed_wrong_pixels);
}

Region sample_region() {
  return read_region(read_text_file(source_path("samples/cassian.yaml")), [](const std::string& /*warning*/) {});
}

/// A subsector with something in every layer.
render::Picture sample_map(const render::Theme& theme) {
  Region region = sample_region();
  region.routes[0].tier = Tier::primary;
  region.routes[1].tier = Tier::secondary;
  region.systems[5].hidden.whole = true;
  const MapMarks marks{.here = region.systems[20].hex, .path = {region.systems[20].hex, region.systems[24].hex}};
  return render::map_picture(region, render::subsector_view(region, region.sectors[0], 0), theme, marks);
}

}  // namespace

TEST_CASE("a subsector map looks like its reference in each theme") {
  for (const std::string& theme : render::theme_names())
    check_against_reference(painted(sample_map(render::builtin_theme(theme))), "subsector-" + theme);
}

TEST_CASE("a system drawing looks like its reference") {
  const Region region = sample_region();
  const System& system = find_system(region, "Lymir");
  check_against_reference(painted(cli::system_drawing(&region, system, render::builtin_theme("dark"))), "system");
}

TEST_CASE("a PDF page looks like its reference") {
  const std::string command = formatted("starlane map '{}' --subsector B --format pdf | pdftoppm -png -r 58",
                                        source_path("samples/cassian.yaml"));
  check_against_reference(Shell().out(command), "pdf-page");
}

TEST_CASE("the comparison of images notices a missing layer, a wrong colour and a shift, but not a smoothed edge") {
  render::Theme theme = render::builtin_theme("dark");
  const render::Picture map = sample_map(theme);
  const Bitmap right(painted(map));
  const auto wrong_pixels_in = [&](const render::Picture& picture) {
    return wrong_pixels(Bitmap(painted(picture)), right);
  };
  const auto shifted = [&](double pixels) {
    render::Picture picture = map;
    for (render::Layer& layer : picture.layers) layer.origin.x += pixels * map.width / image_width;
    return picture;
  };
  CHECK(wrong_pixels_in(shifted(0.25)) <= allowed_wrong_pixels);
  CHECK(wrong_pixels_in(shifted(2)) > allowed_wrong_pixels);

  for (const std::string_view name :
       {"territories", "grid", "routes", "secrets", "marks", "numbers", "labels", "profiles", "systems", "legend"}) {
    render::Picture faulty = map;
    INFO(name);
    REQUIRE(std::erase_if(faulty.layers, [&](const render::Layer& layer) { return layer.name == name; }) > 0);
    CHECK(wrong_pixels_in(faulty) > allowed_wrong_pixels);
  }

  std::swap(theme.good, theme.warning);
  CHECK(wrong_pixels_in(sample_map(theme)) > allowed_wrong_pixels);
}

}  // namespace starlane::test

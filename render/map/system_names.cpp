#include "render/map/system_names.hpp"

#include <tuple>

#include "render/canvas/text_metrics.hpp"
#include "render/map/hexes.hpp"

namespace starlane::render {
namespace {

constexpr double line_height = letter_ascent + letter_descent;
constexpr double gap_under_emblem = 2;
/// The sizes of names on a map with profiles, by Ni and then for a capital.
constexpr std::array<double, 7> name_sizes{11, 12, 13, 14.5, 15.5, 16.5, 18.5};
/// Without its profile, a name has room to be this much larger.
constexpr double far_name_scale = 1.3;
/// A name that would be smaller than this on one line gets two.
constexpr double least_size_on_one_line = 8.5;
constexpr double size_on_two_lines = 9.5;
constexpr double least_name_size = 6.5;
/// A wider name would come too near the systems on either side.
constexpr double widest_name = 140;
/// A wider name would hide most of the routes to the two systems below it, so it gets two lines if it can.
constexpr double widest_on_one_line = 112;

int importance_of(const Cell& cell) {
  return cell.system->profile.knows(Field::ni) ? cell.system->profile.importance : 1;
}

/// Splits after the space or hyphen nearest the middle, or in the middle if there is none.
Words halves_of(const std::string& name) {
  const std::u32string letters = code_points(name);
  const auto middle = std::ssize(letters) / 2;
  std::ptrdiff_t cut = 0;
  for (std::ptrdiff_t next = 1; next < std::ssize(letters); ++next) {
    const bool can_break = letters[next - 1] == U' ' || letters[next - 1] == U'-';
    if (can_break && std::abs(next - middle) < std::abs(cut - middle)) cut = next;
  }
  if (cut == 0) cut = std::ssize(letters) - middle;
  return {std::string(trimmed(utf8(letters.substr(0, cut)))), std::string(trimmed(utf8(letters.substr(cut))))};
}

/// Sets one system's name in the ways that `name_systems` tries.
class NameSetter {
 public:
  NameSetter(const Cell& cell, const View& view, const Theme& theme)
      : cell_(cell),
        view_(view),
        theme_(theme),
        name_(trimmed(drawable(cell.system->name))),
        is_bold_(cell.system->profile.is_open() || cell.crown_at),
        least_size_(std::max(least_name_size, view.least_text_size)) {}

  double least_size() const { return least_size_; }
  double wanted_size() const {
    const double size = name_sizes.at(cell_.crown_at ? name_sizes.size() - 1 : importance_of(cell_));
    return std::max(least_size_, view_.has_profiles() ? size : std::round(2 * size * far_name_scale) / 2);
  }
  bool is_whole(const SystemName& name) const { return name.lines.size() == 1 && name.lines[0].text == name_; }

  /// The name on one line, and on two if it has two words.
  std::vector<Words> whole_forms(double size) const {
    if (name_.find_first_of(" -") == std::string::npos) return {{name_}};
    if (text_width(name_, {size, is_bold_}) > widest_on_one_line) return {halves_of(name_)};
    return {{name_}, halves_of(name_)};
  }

  SystemName at_size(const Words& lines, double size) const {
    SystemName name;
    double top = cell_.reach() + gap_under_emblem;
    for (const std::string& line : lines) {
      name.lines.push_back({{0, top + letter_ascent * size},
                            line,
                            {size, is_bold_},
                            is_bold_ ? theme_.ink : theme_.soft,
                            Align::centre});
      top += line_height * size + 0.2;
    }
    if (view_.has_profiles()) {
      const std::string_view uwp = view_.prefers_uwp ? cell_.system->imported.uwp() : std::string_view();
      const Font font{std::max(7.5, view_.least_text_size)};
      name.profile = {{0, top + 0.2 + letter_ascent * font.size},
                      uwp.empty() ? to_string(cell_.system->profile) : std::string(uwp),
                      font,
                      theme_.soft,
                      Align::centre};
      // A profile that has no room under the name goes above the emblem, so that it stays in its own hex.
      const double above = cell_.crown_at ? cell_.crown_at->y + crown_box.top * cell_.scale : -cell_.reach() - 1;
      if (!fits_in_hex(box_of(*name.profile)))
        name.profile->at.y = above - gap_under_emblem - letter_descent * font.size;
    }
    return name;
  }

  /// The name is first made smaller, then split over two lines, and finally cut short.
  SystemName within_hex() const {
    if (name_.empty()) return fitted({}, 0);
    SystemName whole = fitted({name_}, wanted_size());
    const bool is_one_word = name_.find_first_of(" -") == std::string::npos;
    if (is_whole(whole) && (is_one_word || whole.lines[0].font.size >= least_size_on_one_line)) return whole;
    return least_size_ > size_on_two_lines ? whole : fitted(halves_of(name_), size_on_two_lines);
  }

 private:
  /// Uses the largest size up to `size` at which all the lines fit the hex.
  SystemName fitted(const Words& lines, double size) const {
    const auto room = [&](std::size_t line) {
      const double bottom =
          cell_.reach() + gap_under_emblem + static_cast<double>(line + 1) * (line_height * size + 0.2);
      return bottom <= hex_height / 2 - gutter ? room_at(bottom) : 0;
    };
    for (std::size_t line = 0; line < lines.size(); ++line) {
      const double width_at_size_one = text_width(lines[line], {1, is_bold_});
      while (size > least_size_ && width_at_size_one * size >= room(line)) size = std::max(least_size_, size - 0.5);
    }
    Words cut;
    for (std::size_t line = 0; line < lines.size(); ++line)
      cut.push_back(cut_to_fit(lines[line], {size, is_bold_}, room(line)));
    return at_size(cut, size);
  }

  const Cell& cell_;
  const View& view_;
  const Theme& theme_;
  std::string name_;
  bool is_bold_;
  double least_size_;
};

void for_each_neighbour(auto& cells, const View& view, Hex hex, const auto& visit) {
  for (int side = 0; side < 6; ++side) {
    const auto index = view.index_of(neighbour_of(hex, side));
    if (index) visit(cells[*index], centre_of(hex) - centre_of(cells[*index].hex));
  }
}

bool has_room_for(const SystemName& name, const Cell& own, const std::vector<Cell>& cells, const View& view,
                  Box bounds) {
  return std::ranges::all_of(name.boxes(), [&](Box box) {
    bool is_free = box.width() <= widest_name && bounds.with(box.moved(centre_of(own.hex))) == bounds &&
                   std::ranges::none_of(own.overhangs, [&](const Overhang& other) { return other.box.overlaps(box); });
    for_each_neighbour(cells, view, own.hex, [&](const Cell& other, Point offset) {
      const Box there = box.moved(offset).grown(1.5);
      is_free = is_free && !other.overlaps(there) && !there.is_within(other.radius, {});
    });
    return is_free;
  });
}

/// Returns the name in the largest size that has room, if that is better than what fitted the hex.
std::optional<SystemName> larger_name(const Cell& cell, const NameSetter& setter, const auto& has_room) {
  const double size_now = cell.name.lines.front().font.size;
  const bool is_whole = setter.is_whole(cell.name);
  for (int halves = 0; setter.wanted_size() - 0.5 * halves >= std::max(setter.least_size(), size_now); ++halves) {
    const double size = setter.wanted_size() - 0.5 * halves;
    if (is_whole && size <= size_now) break;
    for (const Words& lines : setter.whole_forms(size)) {
      if (SystemName name = setter.at_size(lines, size); has_room(name)) return name;
    }
  }
  return std::nullopt;
}

}  // namespace

bool is_prominent(const Cell& cell) { return cell.crown_at || importance_of(cell) >= 3; }

std::vector<std::size_t> systems_by_rank(const std::vector<Cell>& cells) {
  std::vector<std::size_t> order;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (cells[index].system != nullptr) order.push_back(index);
  }
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) {
    const Cell& cell = cells[index];
    const Profile& profile = cell.system->profile;
    return std::tuple(cell.crown_at.has_value(), importance_of(cell), profile.is_open(), profile.population);
  });
  return order;
}

void name_systems(std::vector<Cell>& cells, const View& view, const Theme& theme) {
  const std::vector<std::size_t> order = systems_by_rank(cells);
  for (const std::size_t index : order) cells[index].replace_name(NameSetter(cells[index], view, theme).within_hex());

  const Box bounds = bounds_of(view);
  for (const std::size_t index : order) {
    Cell& cell = cells[index];
    if (cell.name.lines.empty() || (!is_prominent(cell) && view.least_text_size <= least_name_size)) continue;
    const NameSetter setter(cell, view, theme);
    if (!is_prominent(cell) && setter.is_whole(cell.name)) continue;
    auto larger = larger_name(cell, setter,
                              [&](const SystemName& name) { return has_room_for(name, cell, cells, view, bounds); });
    if (!larger) continue;
    cell.replace_name(std::move(*larger));
    for (const Box box : cell.name.boxes()) {
      if (fits_in_hex(box)) continue;
      for_each_neighbour(cells, view, cell.hex,
                         [&](Cell& other, Point offset) { other.overhangs.push_back({cell.hex, box.moved(offset)}); });
    }
  }
}

}  // namespace starlane::render

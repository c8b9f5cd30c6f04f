#include "render/local_map.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/unicode.hpp"

namespace starlane::render {
namespace {

/// The columns from one column of hexes to the next, and the lines of half a hex.
struct HexPitch {
  int across;
  int down;
};

HexPitch pitch_for(CellArea area) {
  if (area.width >= 70 && area.height >= 26) return {8, 2};
  return {area.width >= 50 ? 6 : 5, 1};
}

int half_rows_of(Hex hex) { return (2 * hex.row) + (hex.sits_low() ? 1 : 0); }

struct CellPoint {
  int x;
  int y;
};

/// Draws one map. Links are laid first, then the signs, and the names go where there is room left.
class LocalMapDrawing {
 public:
  LocalMapDrawing(CharGrid& grid, CellArea area, const LocalMap& map, const MapFocus& focus)
      : grid_(grid), area_(area), map_(map), focus_(focus), pitch_(pitch_for(area)), uses_(area.width * area.height) {}

  std::vector<MapSign> draw() {
    gather_places();
    for (const Shown& shown : places_) {
      for (const MapLink& link : shown.place.links) {
        if (shown.hex < link.to || !is_inside(point_of(link.to))) lay_link(shown.hex, link);
      }
    }
    Hex from = map_.here;
    for (const Hex stop : focus_.path) lay_leg(std::exchange(from, stop), stop);
    put_lines();
    for (const Shown& shown : places_) put_sign(shown);

    for (const MapMarks::Pin& pin : map_.pins) point_to(pin.hex, "!");
    if (map_.goal) point_to(*map_.goal, "★");
    point_to(map_.here, "@");
    for (const Shown& shown : places_) put_name(shown);
    return legend();
  }

 private:
  struct Shown {
    Hex hex;
    MapPlace place;
    int rank;
  };
  /// What one cell is used for. `sides` has a bit for each side by which a line leaves it.
  struct Use {
    unsigned sides = 0;
    bool is_open = false;
    bool is_planned = false;
    bool is_taken = false;
  };
  enum Side : unsigned { west = 1, east = 2, north = 4, south = 8 };

  /// Names are mostly to the right of their signs, so the centre is a little to the left.
  CellPoint point_of(Hex hex) const {
    return {(area_.width / 2) - 1 + ((hex.column - focus_.centre.column) * pitch_.across),
            (area_.height / 2) + ((half_rows_of(hex) - half_rows_of(focus_.centre)) * pitch_.down)};
  }
  bool is_inside(CellPoint at) const { return at.x >= 0 && at.y >= 0 && at.x < area_.width && at.y < area_.height; }
  Use& use_of(CellPoint at) { return is_inside(at) ? uses_[(at.y * area_.width) + at.x] : outside_; }
  bool is_pinned(Hex hex) const { return std::ranges::count(map_.pins, hex, &MapMarks::Pin::hex) > 0; }

  /// The places that matter most get the first choice of room for their names.
  int rank_of(Hex hex, const MapPlace& place) const {
    if (hex == focus_.cursor) return 0;
    if (hex == map_.here) return 1;
    if (hex == map_.goal || is_pinned(hex)) return 2;
    if (focus_.keys.contains(hex)) return 3;
    return place.is_open ? 4 : 5;
  }

  void gather_places() {
    const int across = (area_.width / 2 / pitch_.across) + 1;
    const int down = (area_.height / 4 / pitch_.down) + 1;
    for (int column = -across; column <= across; ++column) {
      for (int row = -down; row <= down; ++row) {
        const Hex hex{focus_.centre.column + column, focus_.centre.row + row};
        if (!is_inside(point_of(hex))) continue;
        auto place = map_.place_at(hex);
        if (!place && (hex == map_.here || hex == focus_.cursor)) place = MapPlace{.is_open = false};
        if (place) places_.push_back({hex, *place, rank_of(hex, *place)});
      }
    }
    std::ranges::stable_sort(places_, {},
                             [&](const Shown& shown) { return std::pair(shown.rank, distance(map_.here, shown.hex)); });
    for (const Shown& shown : places_) {
      if (shown.place.is_open && !shown.place.polity.empty() && !has_word(polities_, shown.place.polity))
        polities_.push_back(shown.place.polity);
    }
    // A polity keeps its sign as the cursor moves, unless another comes into view.
    std::ranges::sort(polities_);
    const std::string home = map_.place_at(map_.here).value_or(MapPlace{}).polity;
    std::ranges::stable_partition(polities_, [&](const std::string& name) { return name == home; });
  }

  /// Visits each step of the straightest line of sideways and upright steps. It is the same line from either end.
  void walk(Hex one, Hex other, const auto& visit) {
    CellPoint at = point_of(std::min(one, other));
    const CellPoint end = point_of(std::max(one, other));
    const int across = end.x - at.x;
    const int down = std::abs(end.y - at.y);
    const bool descends = end.y > at.y;
    for (int x = 0, y = 0; x < across || y < down;) {
      const bool is_sideways = y == down || (x < across && (1 + 2 * x) * down < (1 + 2 * y) * across);
      Use& left = use_of(at);
      if (is_sideways) {
        ++x;
        ++at.x;
        visit(left, east, use_of(at), west);
      } else {
        ++y;
        at.y += descends ? 1 : -1;
        visit(left, descends ? south : north, use_of(at), descends ? north : south);
      }
    }
  }

  void lay_link(Hex from, const MapLink& link) {
    (link.is_closed ? has_closed_link_ : has_open_link_) = true;
    walk(from, link.to, [&](Use& left, Side out, Use& entered, Side in) {
      left.sides |= out;
      entered.sides |= in;
      entered.is_open = entered.is_open || !link.is_closed;
    });
  }

  void lay_leg(Hex from, Hex to) {
    walk(from, to, [](Use& /*left*/, Side /*out*/, Use& entered, Side /*in*/) { entered.is_planned = true; });
  }

  void put_lines() {
    constexpr std::u32string_view open = U"·────╯╰┴│╮╭┬│┤├┼";
    for (int y = 0; y < area_.height; ++y) {
      for (int x = 0; x < area_.width; ++x) {
        const Use& use = use_of({x, y});
        if (use.sides == 0 && !use.is_planned) continue;
        char32_t line = use.sides == north ? U'│' : open[use.sides];
        const bool is_shut = use.sides != 0 && !use.is_open;
        if (is_shut && line == U'─') line = U'╌';
        if (is_shut && line == U'│') line = U'╎';
        const Tone usual = is_shut ? Tone::bad : Tone::faint;
        grid_.put_character(area_.left + x, area_.top + y, line, {use.is_planned ? Tone::accent : usual});
      }
    }
  }

  MapSign sign_of_polity(const std::string& polity) const {
    static constexpr std::array signs{"●", "■", "▲", "◆", "▼", "◗", "◖"};
    const auto index = static_cast<std::size_t>(std::ranges::find(polities_, polity) - polities_.begin());
    return {signs[index % signs.size()], {.hue = static_cast<int>(index) + 1}, polity};
  }

  MapSign sign_of(const Shown& shown) const {
    if (shown.hex == map_.here) return {"@", {Tone::accent}, "you"};
    if (shown.hex == map_.goal) return {"★", {Tone::warning}, "goal"};
    if (is_pinned(shown.hex)) return {"!", {Tone::warning}, map_.pin_meaning};
    if (shown.place.name.empty()) return {" ", {}, {}};
    if (!shown.place.is_open) return {"×", {Tone::faint}, "closed"};
    return shown.place.polity.empty() ? MapSign{"○", {}, "no polity"} : sign_of_polity(shown.place.polity);
  }

  void put_sign(const Shown& shown) {
    const CellPoint at = point_of(shown.hex);
    MapSign sign = sign_of(shown);
    grid_.put(area_.left + at.x, area_.top + at.y, sign.sign, sign.style);
    use_of(at).is_taken = true;
    if (shown.hex == focus_.cursor) grid_.select(area_.left + at.x, area_.top + at.y, 1);
    if (!sign.meaning.empty() && std::ranges::count(signs_, sign.meaning, &MapSign::meaning) == 0)
      signs_.push_back(std::move(sign));
  }

  /// How many cells are free beside a sign. The last one before anything else is left blank.
  int room_beside(CellPoint at, int step, bool spares_lines) {
    int room = 0;
    for (at.x += step; is_inside(at); at.x += step, ++room) {
      const Use& use = use_of(at);
      if (use.is_taken) return room - 1;
      if (spares_lines && (use.sides != 0 || use.is_planned)) return room;
    }
    return room;
  }

  void put_name(const Shown& shown) {
    constexpr int shortest_name = 4;
    constexpr int longest_name = 16;
    const std::string name = printable(shown.place.name);
    const int wanted = std::min(display_width(name), longest_name);
    if (wanted == 0) return;
    const CellPoint at = point_of(shown.hex);
    const bool is_minor = shown.rank == 5;
    // A name hides part of a link only if it has nowhere else to go.
    for (const bool spares_lines : {true, false}) {
      const int right = room_beside(at, 1, spares_lines);
      const int left = room_beside(at, -1, spares_lines);
      const bool goes_right = right >= wanted || right >= left;
      const int room = std::min(goes_right ? right : left, wanted);
      if (room < wanted && (is_minor || room < shortest_name + (spares_lines ? 2 : 0))) {
        if (is_minor) return;
        continue;
      }
      const std::string label = shortened(name, room);
      return put_label(shown, label, {goes_right ? at.x + 1 : at.x - display_width(label), at.y});
    }
  }

  void put_label(const Shown& shown, const std::string& label, CellPoint at) {
    const int width = display_width(label);
    const Tone usual = shown.place.is_open ? Tone::plain : Tone::faint;
    grid_.put(area_.left + at.x, area_.top + at.y, label, {shown.rank <= 2 ? Tone::strong : usual});
    if (const auto key = focus_.keys.find(shown.hex); key != focus_.keys.end() && is_plain_ascii(label)) {
      if (const std::size_t letter = upper_case(label).find(key->second); letter != std::string::npos)
        grid_.put(area_.left + at.x + static_cast<int>(letter), area_.top + at.y,
                  {label.substr(letter, 1), Tone::accent});
    }
    if (shown.hex == focus_.cursor) grid_.select(area_.left + at.x, area_.top + at.y, width);
    for (int column = 0; column < width; ++column) use_of({at.x + column, at.y}).is_taken = true;
  }

  /// Marks the edge of the map in the direction of a place that is out of view.
  void point_to(Hex hex, const std::string& sign) {
    const CellPoint far = point_of(hex);
    if (is_inside(far)) return;
    CellPoint at{std::clamp(far.x, 0, area_.width - 2), std::clamp(far.y, 0, area_.height - 1)};
    std::string arrow = far.y < 0 ? "↑" : "↓";
    if (far.y == at.y) arrow = far.x < 0 ? "←" : "→";
    const int inwards = at.x < area_.width / 2 ? 1 : -1;
    while (is_inside(at) && (use_of(at).is_taken || use_of({at.x + 1, at.y}).is_taken)) at.x += inwards;
    if (!is_inside(at) || !is_inside({at.x + 1, at.y})) return;
    use_of(at).is_taken = use_of({at.x + 1, at.y}).is_taken = true;
    grid_.put(area_.left + at.x, area_.top + at.y, {arrow == "←" ? arrow + sign : sign + arrow, Tone::warning});
  }

  std::vector<MapSign> legend() {
    std::ranges::stable_sort(signs_, {}, [](const MapSign& entry) {
      return std::tuple(entry.style.hue == 0, entry.style.hue, entry.sign == "@", entry.sign);
    });
    if (has_open_link_) signs_.push_back({"─", {Tone::faint}, "link"});
    if (has_closed_link_) signs_.push_back({"╌", {Tone::bad}, "closed link"});
    return std::move(signs_);
  }

  CharGrid& grid_;
  CellArea area_;
  const LocalMap& map_;
  const MapFocus& focus_;
  HexPitch pitch_;
  std::vector<Use> uses_;
  Use outside_;
  std::vector<Shown> places_;
  Words polities_;
  std::vector<MapSign> signs_;
  bool has_open_link_ = false;
  bool has_closed_link_ = false;
};

}  // namespace

std::vector<MapSign> draw_local_map(CharGrid& grid, CellArea area, const LocalMap& map, const MapFocus& focus) {
  return LocalMapDrawing(grid, area, map, focus).draw();
}

Hex centre_showing(Hex hex, Hex centre, CellArea area) {
  const HexPitch pitch = pitch_for(area);
  const int across = std::max(((area.width / 2) - 1) / pitch.across, 0);
  const int down = std::max((area.height - 1) / 2 / pitch.down, 1);
  centre.column = std::clamp(centre.column, hex.column - across, hex.column + across);
  while (half_rows_of(hex) - half_rows_of(centre) > down) ++centre.row;
  while (half_rows_of(centre) - half_rows_of(hex) > down) --centre.row;
  return centre;
}

Page local_map_page(const LocalMap& map, int radius) {
  // This is the widest area that keeps the closer pitch, which a tall map also needs.
  constexpr int width = 69;
  CharGrid grid;
  Spans legend;
  for (const MapSign& entry : draw_local_map(grid, {0, 0, width, (4 * radius) + 1}, map, {map.here})) {
    legend.emplace_back(entry.sign, entry.style.tone);
    legend.emplace_back(formatted(" {}  ", entry.meaning), Tone::faint);
  }
  return Page().drawing(grid.lines()).line_of(std::move(legend));
}

}  // namespace starlane::render

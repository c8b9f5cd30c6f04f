#include "render/canvas/text_metrics.hpp"
#include "render/paper/flow.hpp"
#include "render/system/bodies.hpp"
#include "render/system/orbit_row.hpp"

namespace starlane::render {
namespace {

/// The bodies have the units of a system's own sheet, and are scaled to the page. The labels are in points.
class StripDrawer {
 public:
  StripDrawer(const SystemSheet& sheet, const Theme& theme, double width)
      : sheet_(sheet),
        theme_(theme),
        width_(width),
        scale_(std::min(largest_scale, width / (sun_room + least_column * count()))),
        row_{{sun_room / 2, reach}, sun_room, (width / scale_ - sun_room) / count(), reach} {}

  Picture draw() {
    for (const Point top : draw_orbit_row(picture_, bodies_, sheet_, row_, theme_)) {
      const Text label{
          {top.x * scale_, head_room - 3}, "habitable zone", {least_type_size}, theme_.good, Align::centre};
      if (box_of(label).right < width_ &&
          (labels_.empty() || !box_of(std::get<Text>(labels_.back())).overlaps(box_of(label))))
        labels_.emplace_back(label);
    }
    double bottom = label_suns();
    for (std::size_t index = 0; index < sheet_.orbits.size(); ++index) bottom = std::max(bottom, label_orbit(index));
    picture_.width = width_;
    picture_.height = bottom - 4;
    picture_.layers.push_back({"bodies", std::move(bodies_), {0, head_room}, scale_});
    picture_.add_layer("labels", std::move(labels_));
    return std::move(picture_);
  }

 private:
  static constexpr double sun_room = 190;
  static constexpr double least_column = 104;
  static constexpr double reach = 66;
  static constexpr double largest_scale = 0.56;
  static constexpr double head_room = 13;
  static constexpr Font name_font{6.8, true};
  static constexpr Font note_font{6.2};

  double count() const { return static_cast<double>(std::max<std::size_t>(sheet_.orbits.size(), 1)); }
  double first_baseline() const { return head_room + 2 * reach * scale_ + 10; }

  /// A word that is too long is cut short, since it is also in the entry's tables. `at` moves to the next line.
  void write(Point& at, const std::string& words, Font font, Colour colour, double room) {
    constexpr std::size_t most_lines = 3;
    Words fitting;
    for (const std::string& word : words_of(words)) {
      if (text_width(word, font) > room) font.size = least_type_size;
    }
    for (const std::string& word : words_of(words)) fitting.push_back(cut_to_fit(word, font, room));
    Words lines = lines_to_fit(joined(fitting), font, room);
    lines.resize(std::min(lines.size(), most_lines));
    for (std::string& line : lines) {
      labels_.emplace_back(Text{at, std::move(line), font, colour, Align::centre});
      at.y += 7.6;
    }
  }

  /// Only the first few are named, so that the drawing cannot outgrow its page.
  void list_outposts(Point& at, const std::vector<SystemSheet::Outpost>& outposts, double room) {
    constexpr std::size_t most_named = 3;
    for (std::size_t index = 0; index < std::min(outposts.size(), most_named); ++index) {
      at.y += 1.5;
      write(at, outposts[index].name, note_font, outposts[index].is_lit ? theme_.warning : theme_.faint, room);
    }
    if (outposts.size() > most_named)
      write(at, formatted("+{}", outposts.size() - most_named), note_font, theme_.faint, room);
  }

  double label_suns() {
    constexpr std::size_t most_suns = 4;
    const double room = sun_room * scale_ - 4;
    Point at{row_.sun.x * scale_, first_baseline()};
    if (room < 30) return at.y;
    write(at, sheet_.suns.front().label, name_font, theme_.ink, room);
    for (std::size_t index = 1; index < std::min(sheet_.suns.size(), most_suns); ++index) {
      SystemSheet::Sun companion = sheet_.suns[index];
      companion.radius = 3 + companion.radius / 8;
      draw_sun(picture_, bodies_, companion, row_.sun + polar(84, 180 + 32 * (static_cast<double>(index) - 2)), theme_);
      write(at, "and " + with_article(lower_case(companion.label)), note_font, theme_.soft, room);
    }
    list_outposts(at, sheet_.rings, room);
    return at.y;
  }

  /// Where there is no room for names, the orbits have the numbers that the table of worlds gives them.
  double label_orbit(std::size_t index) {
    const SystemSheet::Orbit& orbit = sheet_.orbits[index];
    const double room = row_.column * scale_ - 2;
    Point at{row_.centre_of(index).x * scale_, first_baseline()};
    if (room < 30) {
      if (room > 9) write(at, std::to_string(index + 1), name_font, theme_.ink, room);
      return at.y;
    }
    write(at, orbit.name, name_font, theme_.ink, room);
    write(at, orbit.kind, note_font, theme_.soft, room);
    list_outposts(at, orbit.outposts, room);
    return at.y;
  }

  const SystemSheet& sheet_;
  const Theme& theme_;
  double width_;
  double scale_;
  OrbitRow row_;
  Picture picture_;
  Items bodies_;
  Items labels_;
};

}  // namespace

Picture draw_system_strip(const SystemSheet& sheet, const Theme& theme, double width) {
  return StripDrawer(sheet, theme, width).draw();
}

}  // namespace starlane::render

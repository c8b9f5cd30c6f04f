#include "render/system/system_sheet.hpp"

#include "render/canvas/text_metrics.hpp"
#include "render/system/bodies.hpp"
#include "render/system/orbit_row.hpp"

namespace starlane::render {
namespace {

class SystemDrawer {
 public:
  SystemDrawer(const SystemSheet& sheet, const Theme& theme)
      : sheet_(sheet),
        theme_(theme),
        column_(std::max(least_column, least_row / static_cast<double>(std::max<std::size_t>(sheet.orbits.size(), 1)))),
        width_(first_column + std::max(least_row, column_ * static_cast<double>(sheet.orbits.size())) + margin) {}

  Picture draw() {
    write_fitted({{margin, 62}, sheet_.title, {32, true}, theme_.ink}, width_ - 2 * margin);
    write_fitted({{margin, 88}, sheet_.subtitle, {14}, theme_.soft}, width_ - 2 * margin);
    for (const Point top : draw_orbit_row(picture_, bodies_, sheet_, {sun, first_column, column_, reach}, theme_))
      labels_.emplace_back(Text{top - Point{0, 7}, "habitable zone", {10.5}, theme_.good, Align::centre});
    double bottom = draw_suns();
    for (std::size_t index = 0; index < sheet_.orbits.size(); ++index) {
      bottom = std::max(bottom, label_orbit(sheet_.orbits[index], {centre_of(index), sun.y}));
    }
    bottom = draw_remarks(bottom + 14);

    picture_.width = width_;
    picture_.height = std::ceil(bottom + margin - 12);
    picture_.title = sheet_.title;
    picture_.background = theme_.background;
    picture_.add_layer("bodies", std::move(bodies_));
    picture_.add_layer("labels", std::move(labels_));
    return std::move(picture_);
  }

 private:
  static constexpr double margin = 40;
  static constexpr double first_column = 230;
  static constexpr double least_column = 128;
  static constexpr double least_row = 900;
  static constexpr Point sun{120, 215};
  /// How far the orbits are drawn above and below the row.
  static constexpr double reach = 80;

  double centre_of(std::size_t orbit) const { return first_column + column_ * (static_cast<double>(orbit) + 0.5); }

  void write_fitted(Text text, double width) {
    if (text.text.empty()) return;
    const double least_size = text.font.size * 0.75;
    labels_.emplace_back(shrunk_to_fit(std::move(text), width, least_size));
  }

  /// Returns the baseline for the next line.
  double write_wrapped(Text text, double width) {
    for (std::string& line : lines_to_fit(text.text, text.font, width)) {
      text.text = std::move(line);
      labels_.emplace_back(text);
      text.at.y += text.font.size * 1.35;
    }
    return text.at.y;
  }

  double draw_suns() {
    const SystemSheet::Sun& primary = sheet_.suns.front();
    double y = sun.y + reach + 26;
    write_fitted({{sun.x, y}, primary.label, {14, true}, theme_.ink, Align::centre}, 2 * (sun.x - margin));
    y += 22;
    for (std::size_t index = 1; index < sheet_.suns.size(); ++index) {
      SystemSheet::Sun companion = sheet_.suns[index];
      companion.radius = 3 + companion.radius / 8;
      draw_sun(picture_, bodies_, companion, {margin + 26, y + 10}, theme_);
      write_fitted({{margin + 52, y + 8}, companion.label, {11.5}, theme_.ink}, first_column - margin - 60);
      write_fitted({{margin + 52, y + 22}, "companion", {10}, theme_.soft}, first_column - margin - 60);
      y += 44;
    }
    return list_outposts(sheet_.rings, {margin + 16, y + 10}, first_column - margin - 24);
  }

  double label_orbit(const SystemSheet::Orbit& orbit, Point centre) {
    const double room = least_column - 10;
    double y = sun.y + reach + 26;
    write_fitted({{centre.x, y}, orbit.name, {14, true}, theme_.ink, Align::centre}, room);
    write_fitted({{centre.x, y + 16}, orbit.kind, {11}, theme_.soft, Align::centre}, room);
    y += 32;
    for (const SystemSheet::Satellite& moon : orbit.named_moons) {
      write_fitted({{centre.x, y}, moon.label, {10}, theme_.faint, Align::centre}, room);
      y += 14;
    }
    y = draw_tags(orbit.tags, {centre.x, y + 2});
    return list_outposts(orbit.outposts, {centre.x - room / 2, y + 10}, room);
  }

  double list_outposts(const std::vector<SystemSheet::Outpost>& outposts, Point at, double width) {
    constexpr double indent = 16;
    for (const SystemSheet::Outpost& outpost : outposts) {
      draw_outpost_sign(bodies_, outpost, at + Point{5, -4}, theme_);
      const Colour colour = outpost.is_lit ? theme_.ink : theme_.soft;
      at.y = write_wrapped({{at.x + indent, at.y}, outpost.name, {11, true}, colour}, width - indent);
      for (const std::string& note : outpost.notes) {
        at.y = write_wrapped({{at.x + indent, at.y - 1}, note, {10}, theme_.soft}, width - indent);
      }
      at.y += 9;
    }
    return at.y;
  }

  void draw_tag(const std::string& tag, Point centre) {
    bodies_.emplace_back(horizontal_line(centre.x - 4, centre.x + 4, centre.y, {theme_.accent, 15}));
    labels_.emplace_back(Text{centre + Point{0, 3.4}, tag, {9.5, true}, theme_.background, Align::centre});
  }

  double draw_tags(const Words& tags, Point middle) {
    if (tags.empty()) return middle.y;
    const auto count = static_cast<double>(tags.size());
    const double step = std::min(26.0, least_column / count);
    middle.x -= step * (count - 1) / 2;
    for (const std::string& tag : tags) {
      draw_tag(tag, middle);
      middle.x += step;
    }
    return middle.y + 18;
  }

  double draw_remarks(double top) {
    constexpr std::size_t across = 3;
    if (sheet_.remarks.empty()) return top;
    bodies_.emplace_back(horizontal_line(margin, width_ - margin, top, {theme_.faint.faded(0.6)}));
    const double width = (width_ - 2 * margin) / across;
    double bottom = top + 18;
    for (std::size_t index = 0; index < sheet_.remarks.size(); ++index) {
      if (index % across == 0) top = bottom + 12;
      const double left = margin + width * static_cast<double>(index % across);
      draw_tag(sheet_.remarks[index].tag, {left + 12, top - 4});
      const Text text{{left + 32, top}, sheet_.remarks[index].text, {12}, theme_.soft};
      bottom = std::max(bottom, write_wrapped(text, width - 50));
    }
    return bottom;
  }

  const SystemSheet& sheet_;
  const Theme& theme_;
  double column_;
  double width_;
  Picture picture_;
  Items bodies_;
  Items labels_;
};

}  // namespace

Picture draw_system(const SystemSheet& sheet, const Theme& theme) { return SystemDrawer(sheet, theme).draw(); }

}  // namespace starlane::render

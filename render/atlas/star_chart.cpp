#include "render/atlas/star_chart.hpp"

#include "render/canvas/dots.hpp"
#include "render/canvas/text_metrics.hpp"
#include "render/map/hexes.hpp"

namespace starlane::render {
namespace {

/// Returns the hexes of the view that lie round the subject, in a box of the same shape as `room`.
View view_round(const View& view, const std::vector<Hex>& subject, Point room) {
  constexpr double largest_scale = 0.3;
  const Box all = bounds_of(view);
  const Box wanted = bounds_of({.hexes = subject}).grown(hex_height);
  const double scale = std::min({largest_scale, room.x / wanted.width(), room.y / wanted.height()});
  const auto span = [](double middle, double size, double least, double most) {
    const double start = std::max(least, std::min(middle - size / 2, most - size));
    return std::pair(start, start + size);
  };
  const auto [left, right] = span(wanted.centre().x, room.x / scale, all.left, all.right);
  const auto [top, bottom] = span(wanted.centre().y, room.y / scale, all.top, all.bottom);
  View near;
  for (const Hex hex : view.hexes) {
    // A row is taken whole or not at all, so that the chart's edge is even.
    const Point centre{centre_of(hex).x, centre_of({0, hex.row}).y - hex_height / 4};
    if (centre.x > left + hex_radius - 1 && centre.x < right - hex_radius + 1 && centre.y > top + 70 &&
        centre.y < bottom - 70)
      near.hexes.push_back(hex);
  }
  return near;
}

/// The shapes have the map's units. The labels are in points.
class StarChart {
 public:
  StarChart(const Atlas& atlas, View view, Point room)
      : atlas_(atlas),
        theme_(atlas.flow.theme()),
        view_(std::move(view)),
        bounds_(bounds_of(view_)),
        scale_(std::min(room.x / bounds_.width(), room.y / bounds_.height())) {
    for (const Hex hex : view_.hexes) holders_.push_back(atlas.territories.holders[*atlas.view.index_of(hex)]);
  }

  void draw_territories(double strength) {
    for (auto& [holder, outline] : outlines_of(view_, holders_, 5)) {
      const Colour colour = atlas_.territories.all[holder].colour;
      shapes_.emplace_back(Shape{std::move(outline), colour.faded(strength * theme_.territory_opacity)});
    }
  }

  /// Only the players' charts have any.
  void draw_unexplored_space() {
    std::vector<int> groups;
    for (const Hex hex : view_.hexes)
      groups.push_back(std::ranges::binary_search(atlas_.region.unexplored_space, hex) ? 0 : no_group);
    for (auto& [group, outline] : outlines_of(view_, groups))
      shapes_.emplace_back(Shape{std::move(outline), theme_.faint.faded(0.12)});
  }

  /// Outlines each subsector, or each sector if that would be too fine.
  void draw_borders() {
    std::map<Hex, int> numbers;
    std::vector<int> groups;
    for (const Hex hex : view_.hexes) {
      const Hex corner =
          is_tiny() ? atlas_.region.sector_at(hex)->first_hex() : atlas_.region.grid().subsector_corner(hex);
      groups.push_back(numbers.try_emplace(corner, static_cast<int>(numbers.size())).first->second);
    }
    for (auto& [group, outline] : outlines_of(view_, groups))
      shapes_.emplace_back(Shape{std::move(outline), {}, {theme_.grid.colour, 0.4 / scale_}});
  }

  void draw_subject(const ChartSubject& subject) {
    const View area{.hexes = subject.hexes};
    shapes_.emplace_back(Shape{outlines_of(area, std::vector<int>(area.hexes.size()), 3)[0],
                               subject.colour.faded(0.2),
                               {subject.colour.faded(0.5), std::min(20.0, 0.9 / scale_)}});
  }

  void draw_routes() {
    EnumMap<Tier, Path> lines;
    for (const Route& route : atlas_.region.routes) {
      if (view_.shows(route.from) && view_.shows(route.to))
        lines[route.tier].move_to(centre_of(route.from)).line_to(centre_of(route.to));
    }
    for (const Tier tier : every<Tier>()) {
      const double width = boldness() * (1.2 + static_cast<int>(tier));
      if (!lines[tier].steps.empty()) shapes_.emplace_back(Shape{std::move(lines[tier]), {}, {theme_.accent, width}});
    }
  }

  /// The systems outside the subject are paler, or left out if the chart is tiny. With no subject, none is outside.
  void draw_systems(const ChartSubject* subject) {
    Dots inside;
    Dots outside;
    for (const System* system : systems_in(atlas_.region, view_)) {
      const bool is_inside = subject == nullptr || std::ranges::binary_search(subject->hexes, system->hex) ||
                             (!is_tiny() && std::ranges::count(subject->named, system) > 0);
      if (!is_inside && is_tiny()) continue;
      const Point centre = centre_of(system->hex);
      (is_inside ? inside : outside).add(centre, radius_of(*system));
      if (is_inside && !is_tiny()) taken_.push_back(Box::around(on_chart(centre), radius_of(*system) * scale_));
    }
    outside.draw(shapes_, theme_.faint.faded(0.55));
    inside.draw(shapes_, theme_.ink);
  }

  void name_systems(const ChartSubject& subject) {
    constexpr std::size_t most_tried = 120;
    for (std::size_t index = 0; index < std::min(subject.named.size(), most_tried); ++index) {
      const System& system = *subject.named[index];
      const bool is_capital = !atlas_.setting.at(system.hex).capital_of.empty();
      double clearance = radius_of(system) * scale_ + 1.2;
      if (is_capital) {
        clearance += 2.6;
        shapes_.emplace_back(
            Shape{circle(centre_of(system.hex), (clearance - 1.6) / scale_), {}, {subject.colour, 1 / scale_}});
      }
      const Font font{is_capital ? 8.5 : 6.4, is_capital || system.profile.is_open()};
      add_label(
          {on_chart(centre_of(system.hex)), cut_to_fit(atlas_.region.name_at(system.hex), font, 70), font, theme_.ink},
          clearance, is_capital);
    }
  }

  /// Names the other territories and then the subsectors, each at a hex near its middle.
  void name_surroundings(const ChartSubject& subject) {
    std::map<int, std::vector<Hex>> by_holder;
    std::map<Hex, std::vector<Hex>> by_subsector;
    for (std::size_t index = 0; index < view_.hexes.size(); ++index) {
      const Hex hex = view_.hexes[index];
      if (std::ranges::binary_search(subject.hexes, hex)) {
        taken_.push_back(Box::around(on_chart(centre_of(hex)), scale_ * hex_height / 2));
        continue;
      }
      if (holders_[index] != no_group) by_holder[holders_[index]].push_back(hex);
      by_subsector[is_tiny() ? atlas_.region.sector_at(hex)->first_hex() : atlas_.region.grid().subsector_corner(hex)]
          .push_back(hex);
    }
    for (auto& [holder, hexes] : by_holder) {
      const Territory& territory = atlas_.territories.all[holder];
      name_area(hexes, {{}, upper_case(territory.polity.short_name), {6.4, true}, territory.colour, Align::centre});
    }
    for (auto& [corner, hexes] : by_subsector) {
      const Sector& sector = *atlas_.region.sector_at(corner);
      const std::string name =
          is_tiny() ? name_of(sector) : sector.subsector_title(atlas_.region.grid().subsector_of(corner));
      if (hexes.size() >= subsector_rows) name_area(hexes, {{}, name, {6.4}, theme_.faint, Align::centre});
    }
  }

  Picture finish() && {
    Picture chart{bounds_.width() * scale_, bounds_.height() * scale_};
    chart.layers.push_back({"stars", std::move(shapes_), on_chart({}), scale_});
    chart.add_layer("names", std::move(labels_));
    return chart;
  }

 private:
  bool is_tiny() const { return hex_height * scale_ < 6; }
  double boldness() const { return std::clamp(0.26 / scale_, 1.0, 2.0); }
  double radius_of(const System& system) const { return boldness() * (2.8 + 1.8 * system.profile.population); }
  Point on_chart(Point point) const { return (point - Point{bounds_.left, bounds_.top}) * scale_; }

  bool try_label(const Text& label, bool may_cover_dots = false) {
    const Box box = box_of(label);
    const Point size = on_chart({bounds_.right, bounds_.bottom});
    const auto covers_any = [&](const std::vector<Box>& others) {
      return std::ranges::any_of(others, [&](Box other) { return box.overlaps(other); });
    };
    const bool is_inside = box.left >= 0 && box.top >= 0 && box.right <= size.x && box.bottom <= size.y;
    if (!is_inside || covers_any(label_boxes_) || (!may_cover_dots && covers_any(taken_))) return false;
    label_boxes_.push_back(box.grown(1));
    labels_.emplace_back(label);
    return true;
  }

  /// Tries each side of the point at which the label is.
  void add_label(const Text& label, double clearance, bool is_needed) {
    const double size = label.font.size;
    const std::array<std::pair<Point, Align>, 4> sides{{{{0, clearance + letter_ascent * size}, Align::centre},
                                                        {{0, -clearance - letter_descent * size}, Align::centre},
                                                        {{clearance, 0.35 * size}, Align::left},
                                                        {{-clearance, 0.35 * size}, Align::right}}};
    for (const bool may_cover_dots : {false, is_needed}) {
      for (const auto& [offset, align] : sides) {
        if (try_label({label.at + offset, label.text, label.font, label.colour, align}, may_cover_dots)) return;
      }
    }
  }

  void name_area(std::vector<Hex>& hexes, Text label) {
    constexpr std::size_t most_tried = 30;
    Point middle;
    for (const Hex hex : hexes) middle = middle + centre_of(hex) * (1 / static_cast<double>(hexes.size()));
    std::ranges::stable_sort(hexes, {}, [&](Hex hex) { return length(centre_of(hex) - middle); });
    for (std::size_t index = 0; index < std::min(hexes.size(), most_tried); ++index) {
      label.at = on_chart(centre_of(hexes[index])) + Point{0, 0.35 * label.font.size};
      if (atlas_.region.system_at(hexes[index]) == nullptr && try_label(label)) return;
    }
  }

  const Atlas& atlas_;
  const Theme& theme_;
  View view_;
  Box bounds_;
  double scale_;
  std::vector<int> holders_;
  Items shapes_;
  Items labels_;
  /// The areas that labels avoid: the subject's dots, and later all of its hexes.
  std::vector<Box> taken_;
  std::vector<Box> label_boxes_;
};

}  // namespace

Picture subject_chart(const Atlas& atlas, const ChartSubject& subject, Point room) {
  StarChart chart(atlas, view_round(atlas.view, subject.hexes, room), room);
  chart.draw_territories(0.9);
  chart.draw_unexplored_space();
  chart.draw_borders();
  chart.draw_subject(subject);
  chart.draw_routes();
  chart.draw_systems(&subject);
  chart.name_systems(subject);
  chart.name_surroundings(subject);
  return std::move(chart).finish();
}

void typeset_chart(PageFlow& flow, Picture chart) {
  const Slot slot = flow.take(chart.height);
  const Point corner{slot.box.centre().x - chart.width / 2, slot.box.top};
  flow.page(slot.page).place(std::move(chart), corner);
}

Picture cover_chart(const Atlas& atlas, Point room) {
  StarChart chart(atlas, atlas.subsectors.empty() ? atlas.view : subsectors_view(atlas.region, atlas.subsectors), room);
  chart.draw_territories(1.5);
  chart.draw_unexplored_space();
  chart.draw_borders();
  chart.draw_routes();
  chart.draw_systems(nullptr);
  return std::move(chart).finish();
}

}  // namespace starlane::render

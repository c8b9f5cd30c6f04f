#include "render/map/icons.hpp"

#include <array>
#include <numbers>

#include "render/signs.hpp"

namespace starlane::render {
namespace {

double disc_radius(const Emblem& emblem) {
  constexpr std::array<double, 6> by_population{3.4, 3.4, 5.4, 7.4, 9.3, 11.2};
  return emblem.population ? by_population.at(*emblem.population) : 5;
}

double ring_radius(const Emblem& emblem) {
  return disc_radius(emblem) + (emblem.port == Emblem::Port::closed ? 0 : 3.4);
}
double burst_radius(const Emblem& emblem) { return std::max(13.0, ring_radius(emblem) + 7.5); }
double diamond_radius(const Emblem& emblem) { return std::max(12.0, (ring_radius(emblem) + 2) * std::numbers::sqrt2); }

/// It is drawn and not written, so that it can be as small as the other icons on a page with a least size of text.
Shape question_mark(Colour colour) {
  Path path;
  path.move_to({-2.1, -2.6})
      .curve_to({-1.4, -4.6}, {2.3, -4.6}, {2.3, -2.1})
      .curve_to({2.3, -0.4}, {0, -0.5}, {0, 1.1});
  return {path.add(polyline({{0, 3.7}, {0, 3.8}})), {}, {colour, 1.6}};
}

double pin_text_size(std::size_t number) { return number < 10 ? 9 : 7; }

Item people_item(const Emblem& emblem, const Theme& theme) {
  if (!emblem.population) return question_mark(theme.ink);
  if (*emblem.population == 0) return Shape{circle({}, disc_radius(emblem) - 0.2), {}, {theme.soft, 1}};
  return Shape{circle({}, disc_radius(emblem)), theme.ink};
}

Path crates() {
  return rectangle({-2.4, -5.3, 2.4, -0.5}).add(rectangle({-5.3, 0.5, -0.5, 5.3})).add(rectangle({0.5, 0.5, 5.3, 5.3}));
}

Path cog() {
  std::vector<Point> corners;
  for (int degrees = 0; degrees < 360; degrees += 45) {
    corners.insert(corners.end(),
                   {polar(4.2, degrees - 15), polar(6, degrees - 9), polar(6, degrees + 9), polar(4.2, degrees + 15)});
  }
  return polygon(corners).add(circle({}, 2));
}

Path mountains() { return polygon({{-6, 4.2}, {-1.6, -4.6}, {1.2, 0.6}, {2.8, -1.8}, {6, 4.2}}); }

Path leaf() {
  Path blade;
  blade.move_to({-5, 5})
      .curve_to({-6.5, -2.5}, {-2, -5.5}, {5.4, -5.4})
      .curve_to({5.5, 2}, {2.5, 6.5}, {-5, 5})
      .close();
  return blade.add(polygon({{-4.2, 3.4}, {2.6, -2.6}, {-3.4, 4.2}}));
}

Path temple() {
  Path path = polygon({{-5.8, -2.2}, {0, -5.6}, {5.8, -2.2}}).add(rectangle({-5.6, 3.8, 5.6, 5.3}));
  for (const double x : {-3.6, 0.0, 3.6}) path.add(rectangle({x - 0.95, -1.4, x + 0.95, 3.1}));
  return path;
}

Path gem() {
  return polygon({{-5.8, -1.6}, {-3, -4.8}, {3, -4.8}, {5.8, -1.6}})
      .add(polygon({{-5.6, -0.7}, {5.6, -0.7}, {0, 5.6}}));
}

Path resource_shape(Resource resource) {
  switch (resource) {
    case Resource::trade_goods: return crates();
    case Resource::industry: return cog();
    case Resource::raw_materials: return mountains();
    case Resource::biological: return leaf();
    case Resource::strategic: return star({0, 0.4}, 5, 6.3, 2.6);
    case Resource::cultural: return temple();
    default: return gem();
  }
}

}  // namespace

Emblem emblem_of(const Profile& profile) {
  const Emblem::Port known_port = profile.is_open() ? Emblem::Port::open : Emblem::Port::closed;
  return {profile.knows(Field::pp) ? std::optional(profile.population) : std::nullopt,
          profile.knows(Field::ac) ? known_port : Emblem::Port::unknown, is_at_war(profile), is_chokepoint(profile)};
}

double radius_of(const Emblem& emblem) {
  return std::max({ring_radius(emblem) + 0.8, emblem.at_war ? burst_radius(emblem) : 0,
                   emblem.chokepoint ? diamond_radius(emblem) + 0.8 : 0});
}

Items emblem_items(const Emblem& emblem, const Theme& theme) {
  Items items;
  if (emblem.at_war) {
    const double hollow = ring_radius(emblem) + 2;
    items.emplace_back(Shape{star({}, 12, burst_radius(emblem), hollow + 0.9).add(circle({}, hollow)), theme.bad});
  }
  if (emblem.chokepoint) {
    const double reach = diamond_radius(emblem);
    items.emplace_back(Shape{polygon({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}), {}, {theme.warning, 1.6}});
  }
  if (emblem.port != Emblem::Port::closed) {
    const Pen pen = emblem.port == Emblem::Port::open ? Pen{theme.good, 1.7} : Pen{theme.soft, 1.1, 0.6, 2.8};
    items.emplace_back(Shape{circle({}, ring_radius(emblem)), {}, pen});
  }
  items.push_back(people_item(emblem, theme));
  return items;
}

Items resource_icon(std::optional<Resource> resource, const Theme& theme) {
  if (!resource) return {question_mark(theme.soft)};
  if (*resource == Resource::nothing) return {};
  return {Shape{resource_shape(*resource), theme.resources[*resource]}};
}

Items hazard_icon(const Theme& theme) {
  Path mark = polyline({{0, -1.5}, {0, 0.9}}).add(polyline({{0, 2.7}, {0, 2.8}}));
  return {Shape{polygon({{0, -4.8}, {5.3, 4.5}, {-5.3, 4.5}}), {}, {theme.warning, 1}},
          Shape{std::move(mark), {}, {theme.warning, 1.2}}};
}

Items crown_icon(Colour colour, const Theme& theme) {
  return {Shape{polygon({{-7, 5.8}, {-8.8, -3.8}, {-3.9, 0.4}, {0, -5.8}, {3.9, 0.4}, {8.8, -3.8}, {7, 5.8}}),
                colour,
                {theme.ink, 1.1}}};
}

Items place_icon(Colour colour) { return {Shape{star({}, 4, icon_radius + 1, 2), colour}}; }

Items secret_icon(const Theme& theme) {
  Path eye;
  eye.move_to({-5.5, 0})
      .curve_to({-2.5, -4.4}, {2.5, -4.4}, {5.5, 0})
      .curve_to({2.5, 4.4}, {-2.5, 4.4}, {-5.5, 0})
      .close();
  return {Shape{std::move(eye), theme.panel, {theme.secret, 1.1}}, Shape{circle({}, 1.7), theme.secret},
          Shape{polyline({{-4.4, 4.4}, {4.4, -4.4}}), {}, {theme.secret, 1.3}}};
}

Items closed_icon(const Theme& theme) {
  const Path cross = polyline({{-4, -4}, {4, 4}}).add(polyline({{-4, 4}, {4, -4}}));
  return {Shape{circle({}, icon_radius), theme.panel}, Shape{cross, {}, {theme.bad, 2.6}}};
}

Items ship_icon(const Theme& theme) { return {Shape{polygon({{0, -6}, {5.4, 6}, {0, 3}, {-5.4, 6}}), theme.journey}}; }

double pin_radius(std::size_t number, double least_text_size) {
  return icon_radius * std::max(1.0, least_text_size / pin_text_size(number));
}

Items pin_icon(std::size_t number, const Theme& theme, double least_text_size) {
  const double size = std::max(pin_text_size(number), least_text_size);
  return {Shape{circle({}, pin_radius(number, least_text_size)), theme.journey},
          Text{{0, 0.36 * size}, std::to_string(number), {size, true}, theme.panel, Align::centre}};
}

Shape arrowhead(Point tip, Point heading, double size, Colour colour) {
  const Point back = tip - heading * size;
  const Point wing = turned(heading) * (size / 2);
  return {polygon({tip, back + wing, back + heading * (size / 5), back - wing}), colour};
}

void add_moved(Items& list, Items items, Point offset) {
  for (Item& item : items) {
    if (auto* text = std::get_if<Text>(&item)) text->at = text->at + offset;
    if (auto* shape = std::get_if<Shape>(&item)) {
      for (Point& point : shape->path.points) point = point + offset;
    }
    list.push_back(std::move(item));
  }
}

}  // namespace starlane::render

#include "render/layers/light.hpp"

#include "core/random.hpp"
#include "render/map/hexes.hpp"

namespace starlane::render {
namespace {

/// These keep the file of a whole region small.
constexpr double most_stars = 24'000;
constexpr double most_dust_clouds = 160;

/// A nebula has two colours that are next to each other here, since others would mix to grey.
constexpr std::array<Colour, 5> gas_colours{
    {{30, 215, 200, 255}, {40, 150, 255, 255}, {130, 80, 255, 255}, {255, 70, 150, 255}, {255, 140, 70, 255}}};
constexpr std::array<Colour, 4> dust_colours{
    {{50, 70, 190, 255}, {110, 50, 160, 255}, {20, 110, 150, 255}, {170, 90, 90, 255}}};
constexpr std::array<Colour, 3> star_colours{{{255, 255, 255, 255}, {175, 200, 255, 255}, {255, 220, 175, 255}}};

Seed sky_seed(const Region& region) {
  return Seed(region.seed.value_or(region.withheld_seed.value_or(region.title()))).with("sky");
}

double number_between(Random& random, double least, double most) {
  return least + (most - least) * static_cast<double>(random.below(10'000)) / 10'000;
}

Point point_in(Random& random, Box area) {
  const double x = number_between(random, area.left, area.right);
  return {x, number_between(random, area.top, area.bottom)};
}

Shape glow(Point centre, double across, double down, Colour colour) {
  return {ellipse(centre, across, down), colour, {}, true};
}

/// The galaxy's own disc crosses the sky as a band, where the stars and the dust are thickest.
class GalacticBand {
 public:
  GalacticBand(Random& random, Box area) : area_(area) {
    const double left = number_between(random, 0.05, 0.4);
    const double right = number_between(random, 0.6, 0.95);
    const bool rises = random.below(2) == 0;
    from_ = {area.left, area.top + area.height() * (rises ? right : left)};
    to_ = {area.right, area.top + area.height() * (rises ? left : right)};
  }

  Point random_point(Random& random) const {
    const Point along = between(from_, to_, number_between(random, 0, 1));
    double away = 0;
    for (int term = 0; term < 3; ++term) away += number_between(random, -0.11, 0.11);
    return {along.x, std::clamp(along.y + away * area_.height(), area_.top, area_.bottom)};
  }

 private:
  Box area_;
  Point from_;
  Point to_;
};

void add_dust(Items& items, Random& random, const GalacticBand& band, Box area, double strength) {
  const double span = std::min(area.width(), area.height());
  const auto count = static_cast<int>(std::min(most_dust_clouds, 30 + span / 70));
  for (int cloud = 0; cloud < count; ++cloud) {
    const Point centre = cloud % 4 == 0 ? point_in(random, area) : band.random_point(random);
    const double across = span * number_between(random, 0.07, 0.3);
    const double down = across * number_between(random, 0.55, 1);
    const Colour colour = random.one_of(dust_colours);
    // A cloud stays inside the area, since a page may have paper round it.
    const double fit = std::min({1.0, (centre.x - area.left) / across, (area.right - centre.x) / across,
                                 (centre.y - area.top) / down, (area.bottom - centre.y) / down});
    if (fit > 0.6) items.emplace_back(glow(centre, fit * across, fit * down, colour.faded(0.16 * strength)));
  }
}

/// The stars are small and dim, so that none is taken for a system.
void add_stars(Items& items, Random& random, const GalacticBand& band, Box area, double thickness) {
  const double total = std::min(most_stars, thickness * area.width() * area.height() / 1100);
  const double size = std::max(1.0, std::sqrt(area.width() / 2000));
  for (const auto& [share, width, opacity] : {std::array{0.22, 1.3, 0.45}, {0.085, 1.9, 0.6}, {0.022, 2.7, 0.85}}) {
    for (const Colour colour : star_colours) {
      std::vector<Point> stars;
      for (int star = 0; star < static_cast<int>(total * share); ++star)
        stars.push_back(star % 2 == 0 ? point_in(random, area) : band.random_point(random));
      Path dots;
      for (const Point star : stars) dots.move_to(star).line_to(star + Point{0.1, 0});
      if (!stars.empty()) items.emplace_back(Shape{std::move(dots), {}, {colour.faded(opacity), width * size}});
    }
  }
}

}  // namespace

void draw_sky(Picture& picture, const Layout& layout, Box area) {
  const Theme& theme = layout.theme;
  if (theme.stars == 0) return;
  const Hex corner = layout.view.hexes.front();
  Random random(sky_seed(layout.region).with(corner.column).with(corner.row));
  const GalacticBand band(random, area);
  Items items;
  if (theme.glow > 0) add_dust(items, random, band, area, theme.glow);
  add_stars(items, random, band, area.grown(-3), theme.stars);
  picture.add_layer("sky", std::move(items));
}

void add_nebula_glow(Items& items, const Layout& layout, const FeatureArea& nebula) {
  // The colours follow from the name, and the clouds from each hex, so every map shows a nebula alike.
  const Seed seed = sky_seed(layout.region).with(nebula.feature->name);
  const std::size_t first_colour = Random(seed).below(gas_colours.size() - 1);
  const double strength = layout.theme.glow;
  for (const auto& [least, most, opacity] : {std::array{120.0, 230.0, 0.26}, {50.0, 120.0, 0.34}, {35.0, 80.0, 0.13}}) {
    for (const Hex hex : nebula.hexes) {
      Random random(seed.with(hex.column).with(hex.row).with(static_cast<int>(least)));
      const Point centre = point_in(random, Box::around(centre_of(hex), 42));
      const double across = number_between(random, least, most);
      const double down = number_between(random, least, most);
      const std::size_t shift = random.below(5) < 2 ? 1 : 0;
      const Colour colour = least < 50 ? star_colours[2 - shift] : gas_colours[first_colour + shift];
      items.emplace_back(
          glow(centre, across, down, colour.faded(opacity * strength * number_between(random, 0.5, 1.2))));
    }
  }
}

void draw_halos(Picture& picture, const Layout& layout) {
  if (layout.theme.glow == 0) return;
  Items items;
  for (const Cell& cell : layout.cells) {
    if (cell.system == nullptr || (cell.system->profile.population < 3 && !cell.crown_at)) continue;
    const double radius = cell.crown_at ? 95 : 12.0 * cell.system->profile.population;
    const Colour colour = cell.crown_at ? cell.crown_colour : layout.theme.ink;
    items.emplace_back(
        glow(centre_of(cell.hex), radius, radius, colour.faded(layout.theme.glow * (cell.crown_at ? 0.6 : 0.36))));
  }
  picture.add_layer("halos", std::move(items));
}

}  // namespace starlane::render

#include "render/map/cell.hpp"

#include "render/canvas/text_metrics.hpp"
#include "render/map/hexes.hpp"
#include "render/signs.hpp"

namespace starlane::render {
namespace {

/// Without its profile, a system has room to be drawn larger.
constexpr double far_scale = 1.18;

Point add_icon(Cell& cell, Point at) {
  cell.taken.push_back(Box::around(at, cell.scale * icon_radius));
  return at;
}

/// The resource goes on the left, and the polity's tag and the hazard on the right.
void add_side_icons(Cell& cell, const Territory* territory, double least_text_size) {
  const Profile& profile = cell.system->profile;
  const double edge = std::max(cell.radius, 6.0) + 3;
  const double icon_middle = edge + cell.scale * icon_radius;
  const bool has_both = territory != nullptr && is_hazardous(profile);
  if (!profile.knows(Field::rx) || profile.resource != Resource::nothing) {
    cell.resource_at = add_icon(cell, {-icon_middle, 0});
  }
  if (is_hazardous(profile)) cell.hazard_at = add_icon(cell, {icon_middle, has_both ? 3.5 : 0.0});
  if (territory == nullptr) return;
  const Font font{std::max(8.5 * cell.scale, least_text_size), true};
  const double baseline = has_both ? 3.1 - cell.scale * icon_radius - letter_descent * font.size : 0.35 * font.size;
  const Text tag{{edge, baseline}, territory->tag, font, territory->colour};
  const double room = room_at(std::max(-box_of(tag).top, box_of(tag).bottom)) / 2 - edge;
  Text fitted = shrunk_to_fit(tag, std::min(2.35 * font.size, room), std::max(4.0, least_text_size));
  if (fitted.text == tag.text) cell.add_label(std::move(fitted));
}

}  // namespace

std::vector<Box> SystemName::boxes() const {
  std::vector<Box> all;
  for (const Text& line : lines) all.push_back(box_of(line));
  if (profile) all.push_back(box_of(*profile));
  return all;
}

void Cell::add_label(Text label) {
  taken.push_back(box_of(label));
  labels.push_back(std::move(label));
}

void Cell::replace_name(SystemName new_name) {
  for (const Box box : name.boxes()) std::erase(taken, box);
  name = std::move(new_name);
  for (const Box box : name.boxes()) taken.push_back(box);
}

bool Cell::overlaps(Box box) const {
  const auto overlaps_badge = [&](const Badge& badge) { return badge.at && box.overlaps(badge.box.moved(*badge.at)); };
  return std::ranges::any_of(taken, [&](Box other) { return box.overlaps(other); }) ||
         std::ranges::any_of(overhangs, [&](const Overhang& other) { return box.overlaps(other.box); }) ||
         std::ranges::any_of(badges, overlaps_badge);
}

Cell system_cell(const System& system, const Territory* territory, const Territory* capital_of, const View& view) {
  const double scale = view.has_profiles() ? 1 : far_scale;
  Cell cell{system.hex, &system, scale * radius_of(emblem_of(system.profile)), scale};
  if (!view.is_overview()) add_side_icons(cell, territory, view.least_text_size);
  if (capital_of != nullptr) {
    // The crown clears the polity's tag, which is raised when there is a hazard under it.
    cell.crown_at = {0, -std::max(cell.radius, 9 * scale) - 1.5 - crown_box.bottom * scale};
    cell.crown_colour = capital_of->colour;
    cell.taken.push_back(crown_box.scaled(scale).moved(*cell.crown_at));
  }
  return cell;
}

Cell letter_cell(Hex hex, char letter, const std::string& sector_name, const View& view, const Theme& theme) {
  Cell cell{hex};
  const Colour colour = theme.subsector_border.colour;
  const Text name{{0, 30}, drawable(sector_name), {14, true}, theme.soft, Align::centre};
  const bool has_name = !sector_name.empty() && name.font.size >= view.least_text_size;
  const Font font{std::max(has_name ? 40.0 : 54.0, view.least_text_size), true};
  cell.add_label({{0, has_name ? 9.0 : 21.0}, {letter}, font, colour, Align::centre});
  if (has_name) cell.add_label(shrunk_to_fit(name, room_at(box_of(name).bottom), std::max(6.5, view.least_text_size)));
  return cell;
}

}  // namespace starlane::render

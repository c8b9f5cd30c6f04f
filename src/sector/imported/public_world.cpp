#include "sector/imported/public_world.hpp"

#include <algorithm>
#include <set>

#include "sector/imported/uwp.hpp"

namespace starlane {
namespace {

/// A remark can give the hex of the world's owner, or the code of the polity that rules it.
bool names_a_secret(const std::string& remark, const Region& region, const Region& seen, Hex hex) {
  const auto is_named = [&](const Polity& one) { return one.hidden && remark.ends_with('(' + one.id.text + ')'); };
  if (std::ranges::any_of(region.polities, is_named)) return true;
  const std::string_view number = remark.starts_with("O:") ? std::string_view(remark).substr(2) : "";
  if (!region.grid().looks_like_a_tail(number)) return false;
  const auto inner = region.grid().read_tail(number);
  if (!std::holds_alternative<Hex>(inner)) return false;
  const Hex owner = region.sector_at(hex)->hex_at(std::get<Hex>(inner));
  return region.system_at(owner) != nullptr && seen.system_at(owner) == nullptr;
}

TravellerWorld public_traveller_world(const System& truth, const Region& region, const Region& seen) {
  using enum TravellerField;
  const TravellerWorld& world = *truth.imported.traveller();
  TravellerWorld shown;
  for (const TravellerField field : {uwp, pbg, stars, worlds}) shown.fields[field] = world[field];
  if (truth.knowledge == Knowledge::charted) return shown;
  for (const TravellerField field : {bases, remarks, zone, ix, ex, cx, nobility}) shown.fields[field] = world[field];
  // The file's code may be that of a hidden polity which has since lost the system.
  const PolityId coded{world[allegiance]};
  if (truth.polity == coded || std::ranges::count(region.polities, coded, &Polity::id) == 0)
    shown.fields[allegiance] = coded.text;
  Words known = remarks_of(world);
  if (std::erase_if(known, [&](const std::string& one) { return names_a_secret(one, region, seen, truth.hex); }) > 0)
    shown.fields[remarks] = joined(known);
  return shown;
}

/// A chart shows the bodies and their climates, and nothing that people have made or written.
SwnSystem charted_part_of(SwnSystem system) {
  std::erase_if(system.entities,
                [](const SwnEntity& one) { return one.kind == SwnKind::note || one.kind > SwnKind::moon; });
  for (SwnEntity& entity : system.entities) {
    std::erase_if(entity.attributes,
                  [](const NamedText& one) { return one.name != "atmosphere" && one.name != "temperature"; });
  }
  return system;
}

}  // namespace

bool hides_anything(const ImportedWorld& world) {
  return world.swn() != nullptr && std::ranges::any_of(world.swn()->entities, [](const SwnEntity& one) {
           return one.hidden || !one.secrets.empty();
         });
}

SwnSystem public_part_of(const SwnSystem& system) {
  SwnSystem shown;
  std::set<std::string_view> names{""};
  for (const SwnEntity& entity : system.entities) {
    if (entity.hidden || !names.contains(entity.at)) continue;
    names.insert(entity.name);
    shown.entities.push_back(
        {.kind = entity.kind, .name = entity.name, .at = entity.at, .attributes = entity.attributes});
  }
  return shown;
}

void copy_public_worlds(const Region& region, Region& seen) {
  for (System& system : seen.systems) {
    const System& truth = *region.system_at(system.hex);
    if (truth.imported.empty()) continue;
    const SwnSystem* swn = truth.imported.swn();
    // The profile, the name and the polity came from this data, so it would reveal any of them that the GM hides.
    Secrets secrets = truth.hidden;
    for (const Field field : every<Field>()) {
      if (swn != nullptr && swn->covered[field]) secrets.fields[field] = false;
    }
    if (secrets != Secrets{.notes = secrets.notes} || system.polity != truth.polity) continue;
    if (swn == nullptr) {
      system.imported = ImportedWorld(public_traveller_world(truth, region, seen));
    } else {
      // Descriptions and notes count as the system's notes.
      const bool is_brief = truth.knowledge == Knowledge::charted || secrets.notes;
      system.imported = ImportedWorld(is_brief ? charted_part_of(public_part_of(*swn)) : public_part_of(*swn));
    }
  }
}

}  // namespace starlane

#include "games/star_trader/actions/place_words.hpp"

#include "games/star_trader/geography/places.hpp"

namespace starlane::star_trader {
namespace {

constexpr std::size_t shortest_start = 3;

/// Such a word might be taken for an id, a number or a way to travel.
bool is_unfit_for_a_name(std::string_view word) {
  return word.empty() || word.find_first_of("0123456789") != std::string_view::npos || find_enum<Via>(word) ||
         word == "to";
}

}  // namespace

const PlaceWords::Index& PlaceWords::index() const {
  // A map never changes, but a rolled chart does.
  if (world_.region && !index_.empty()) return index_;
  index_.clear();
  const auto add = [&](const std::string& name, Hex hex) {
    if (const auto [entry, fresh] = index_.emplace(slug(name), hex); !fresh) entry->second.reset();
  };
  if (world_.region) {
    for (const System& system : world_.region->systems) add(system.name, system.hex);
  }
  for (const auto& [hex, rolled] : trader_.chart.ports) add(rolled.name, hex);
  return index_;
}

std::string PlaceWords::word_for(Hex hex) const {
  std::string word = slug(name_at(trader_, world_, hex));
  if (!world_.region) return word;
  const Index& names = index();
  const auto entry = names.find(word);
  if (entry != names.end() && entry->second == hex && !is_unfit_for_a_name(word)) return word;
  return world_.region->sectors.size() == 1 ? world_.region->grid().tail_of(hex) : id_at(trader_, world_, hex);
}

std::optional<Hex> PlaceWords::find_by_start(const std::string& start) const {
  std::optional<Hex> found;
  if (start.size() < shortest_start) return found;
  for (const Nearby& near : ports_near(trader_, world_, trader_.location, constants().counts.nearby_jumps)) {
    if (!slug(name_at(trader_, world_, near.hex)).starts_with(start)) continue;
    if (found) return std::nullopt;
    found = near.hex;
  }
  return found;
}

Hex PlaceWords::find(std::string_view typed) const {
  const std::string word = slug(typed);
  if (!world_.region || !is_unfit_for_a_name(word)) {
    const Index& names = index();
    const auto entry = names.find(word);
    if (const auto hex = entry != names.end() ? entry->second : find_by_start(word)) return *hex;
  }
  if (world_.region) return find_hex(*world_.region, typed);
  Words known;
  for (const auto& [name, hex] : index()) known.push_back(name);
  throw BadInput(unknown_word("port", typed, known));
}

std::string id_at(const Trader& trader, const World& world, Hex hex) {
  return world.region ? to_string(world.region->id_at(hex)) : name_at(trader, world, hex);
}

}  // namespace starlane::star_trader

#include "games/star_trader/story/exotics.hpp"

#include "games/star_trader/story/prose.hpp"

namespace starlane::star_trader {

ExoticCargo exotic_cargo(Credits base, std::optional<Faction> wanted_by) {
  Random random(Seed("exotic").with(base.amount()).with(wanted_by ? id_of(*wanted_by) : "nobody"));
  std::vector<bool> used;
  const Passage entry = prose_list("exotics/goods").draw({}, random, used);
  return {part_of(entry, "name"), part_of(entry)};
}

}  // namespace starlane::star_trader

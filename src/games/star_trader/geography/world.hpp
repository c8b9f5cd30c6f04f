#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "games/star_trader/book/tables.hpp"
#include "games/star_trader/state/port.hpp"
#include "sector/region.hpp"

namespace starlane::star_trader {

/// The parts of a campaign that never change: the tables and the map. Threads may share one.
class World {
 public:
  /// `map` is null for play without a sector.
  World(const std::shared_ptr<const Region>& map, Rulebook rulebook);
  /// Takes the roles as given, instead of assigning them from the map.
  World(std::shared_ptr<const Region> map, Rulebook rulebook, Polities roles);

  /// Returns the port as it was before play began, or null.
  const Port* charted_port(Hex hex) const;
  /// The map's routes from a hex, each with that hex as `from`.
  std::span<const Link> charted_links(Hex hex) const;
  /// The systems with access (Ac) 0-3, sorted by column and row.
  const std::vector<Hex>& open_ports() const { return open_ports_; }
  /// The systems with network role (Nr) K, sorted by column and row.
  const std::vector<Hex>& chokepoints() const { return chokepoints_; }

  /// The most hexes that one of the map's routes spans.
  int longest_link() const { return longest_link_; }

  std::shared_ptr<const Region> region;
  Tables tables;
  Polities polities;

 private:
  std::optional<std::size_t> index_of(Hex hex) const;

  std::vector<Port> ports_;
  std::vector<std::vector<Link>> links_;
  std::vector<Hex> open_ports_;
  std::vector<Hex> chokepoints_;
  int longest_link_ = 0;
};

/// Returns the last World again if it has this map and these tables, since making one visits every system.
std::shared_ptr<const World> shared_world(const std::shared_ptr<const Region>& map, const Rulebook& rulebook);

/// Follows the book's "Reading a System for Play".
Port read_system(const System& system, const Polities& polities = {});
Wan wan_of(Tier tier);

}  // namespace starlane::star_trader

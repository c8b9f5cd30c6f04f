#pragma once

#include <map>
#include <optional>
#include <string>

#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

namespace starlane::star_trader {

/// Places as the player types them.
class PlaceWords {
 public:
  /// Both must outlive this.
  PlaceWords(const Trader& trader, const World& world) : trader_(trader), world_(world) {}

  /// One word that needs no quoting: the name if it is unique, else the id.
  std::string word_for(Hex hex) const;
  /// An id, its tail, a name, or the start of just one nearby name.
  Hex find(std::string_view typed) const;

 private:
  /// By the slug of each name; nothing where two places share it.
  using Index = std::map<std::string, std::optional<Hex>, std::less<>>;

  const Index& index() const;
  std::optional<Hex> find_by_start(const std::string& start) const;

  const Trader& trader_;
  const World& world_;
  mutable Index index_;
};

/// For scripts: the id on a map, and the name without one.
std::string id_at(const Trader& trader, const World& world, Hex hex);

}  // namespace starlane::star_trader

#pragma once

#include "document/node.hpp"
#include "sector/imported/imported_world.hpp"

namespace starlane {

/// The kind that an export calls by a key such as "asteroidBelt".
std::optional<SwnKind> swn_kind_called(std::string_view key);
std::string swn_name_of(const Node& entity);
/// Reads one entity of an export, and sets apart whatever its `visibility` keeps from the players.
SwnEntity read_swn_entity(SwnKind kind, const Node& node);

}  // namespace starlane

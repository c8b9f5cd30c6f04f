#pragma once

#include <memory>
#include <optional>
#include <string>

#include "oracle/variables.hpp"
#include "sector/region.hpp"

namespace starlane {

/// What a table's variables mean to the crew of a campaign. It is `MapVariables`, except that the people and threads
/// that have no place count as being here. Off the map, it knows only those two and the place's name.
VariableSource crew_variables(std::shared_ptr<const Region> map, std::optional<Hex> hex, std::string place_name);

}  // namespace starlane

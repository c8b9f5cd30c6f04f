#pragma once

#include <string>

#include "document/node.hpp"

// Fractions, such as drive ratings and days, written the same on every platform.

namespace starlane::opend6 {

/// "10", "2.5": at most six decimals, and no trailing zeros.
std::string decimal(double number);
/// The same for YAML and JSON.
Node decimal_node(double number);
/// At most three decimals, for a sentence.
std::string rounded(double number);

}  // namespace starlane::opend6

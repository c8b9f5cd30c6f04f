#include "core/credits.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

std::string starlane::to_string(Credits credits) { return with_thousands(credits.amount()) + " ₡"; }

auto fmt::formatter<starlane::Credits>::format(starlane::Credits credits, fmt::format_context& context) const
    -> fmt::format_context::iterator {
  return fmt::formatter<fmt::string_view>::format(starlane::to_string(credits), context);
}

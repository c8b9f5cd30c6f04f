#pragma once

#include <string_view>

#include "sector/region.hpp"

namespace starlane {

/// `true`, `false`, or names that `set_secret` takes.
Secrets parse_secrets(std::string_view words, Place place = {});
Secrets secrets_from_node(const Node& hidden);
Node secrets_to_node(const Secrets& secrets);
/// Sets one secret by its name: a field, `name`, `polity`, `notes`, or `system` for the whole of it.
void set_secret(Secrets& secrets, std::string_view name, bool hidden, Place place = {});
bool is_secret_name(std::string_view name);
/// The names that `set_secret` would take to make these.
Words secret_names(const Secrets& secrets);

/// Whether the route follows from the rules, and would have come out otherwise had a hidden field been different.
/// The players do not see such a route until the GM reveals it.
bool betrays_a_field(const Region& region, const Route& route);

/// What the players may see, and the only place that decides it. Gone are the seed, whatever is hidden, whatever would
/// betray it, and the keys that the GM added, since those could say anything.
Region players_view(Region region);

}  // namespace starlane

#include <algorithm>
#include <span>

#include "document/read.hpp"
#include "sector/imported/imported_keys.hpp"
#include "sector/network.hpp"
#include "sector/region_builder.hpp"
#include "sector/secrets.hpp"
#include "sector/sector_file.hpp"
#include "sector/sector_table.hpp"
#include "sector/setting_file.hpp"

namespace starlane {
namespace {

constexpr auto file_keys =
    ids("format", "seed", "region", "sectors", "polities", "systems", "routes", "former_hidden_routes");
constexpr auto sector_keys = ids("name", "code", "x", "y", "subsectors", "density", "preset", "names", "polities");
constexpr auto polity_keys = ids("id", "name", "short_name", "colour", "color");
constexpr auto system_keys = ids("id", "name", "sep", "polity", "notes", "hidden");
constexpr auto route_keys = ids("from", "to", "tier", "hidden");

bool is_key(std::string_view typed, std::string_view key) {
  return typed.size() == key.size() && (typed == key || lower_case(typed) == key);
}

/// The value of a key, unless it is absent or null.
const Node* given(const Node& map, std::string_view key) {
  const Node* value = find_key(map, key);
  return value != nullptr && !value->is_null() ? value : nullptr;
}

const Node& needed(const Node& map, std::string_view key) {
  const Node* value = find_key(map, key);
  return value != nullptr ? *value : map[key];
}

std::string text_of(const Node& map, std::string_view key) {
  const Node* value = given(map, key);
  return value != nullptr ? value->as_text() : "";
}

const std::vector<Node>& list_of(const Node& map, std::string_view key) {
  static const Node nothing;
  const Node* value = find_key(map, key);
  return (value != nullptr ? *value : nothing).items();
}

std::vector<Node> other_keys(const Node& map, std::span<const std::string_view> known) {
  std::vector<Node> extras;
  for (const Node& entry : map.entries()) {
    const auto key = std::ranges::find_if(known, [&](std::string_view one) { return is_key(entry.key(), one); });
    if (key == known.end()) {
      extras.push_back(entry);
    } else if (find_key(map, *key) != &entry) {
      entry.fail(formatted("'{}' is given twice", *key));
    }
  }
  return extras;
}

/// "ABE", "A-D", "A, B" or a list of letters.
std::bitset<16> read_subsectors(const Node& node) {
  std::string letters;
  if (node.is_scalar()) letters = node.as_text();
  for (const Node& item : node.children()) letters += item.as_text();
  std::erase_if(letters, [](char character) { return character == ' ' || character == ','; });
  std::bitset<16> subsectors;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    const int first = parse_subsector(letters.substr(at, 1), node.location());
    if (at + 2 < letters.size() && letters[at + 1] == '-') at += 2;
    const int last = parse_subsector(letters.substr(at, 1), node.location());
    for (int one = std::min(first, last); one <= std::max(first, last); ++one)
      subsectors.set(static_cast<std::size_t>(one));
  }
  return subsectors;
}

std::optional<Recipe> read_recipe(const Node& entry) {
  std::optional<Recipe> recipe;
  const auto started = [&]() -> Recipe& { return recipe ? *recipe : recipe.emplace(); };
  if (const Node* density = given(entry, "density")) started().density = density->as_enum<Density>();
  if (const Node* preset = given(entry, "preset")) started().preset = preset->as_enum<Preset>();
  if (const Node* names = given(entry, "names")) started().names = names->as_text();
  if (const Node* polities = given(entry, "polities")) started().polities = polities->as_enum<PolityRule>();
  return recipe;
}

void read_sector(const Node& entry, SectorGrid grid, RegionBuilder& builder) {
  Sector sector{.name = text_of(entry, "name"),
                .recipe = read_recipe(entry),
                .extras = other_keys(entry, sector_keys),
                .grid = grid};
  if (const Node* subsectors = given(entry, "subsectors")) sector.subsectors = read_subsectors(*subsectors);
  const auto offset = [&](std::string_view key) {
    const Node* value = given(entry, key);
    return value != nullptr ? std::optional(value->as_int(-max_sector_offset, max_sector_offset)) : std::nullopt;
  };
  const auto x = offset("x");
  const auto y = offset("y");
  const auto position = x || y ? std::optional(Hex{x.value_or(0), y.value_or(0)}) : std::nullopt;
  builder.add_sector(std::move(sector), needed(entry, "code").as_text(), position, entry.location());
}

void read_polity(const Node& entry, Region& region) {
  const Node* colour = given(entry, given(entry, "color") != nullptr ? "color" : "colour");
  Polity polity{{needed(entry, "id").as_text()},
                text_of(entry, "name"),
                text_of(entry, "short_name"),
                colour != nullptr ? parse_colour(colour->as_text(), colour->location()) : "",
                other_keys(entry, polity_keys)};
  if (polity.id.text.empty()) entry.fail("a polity needs an id");
  if (region.polities.size() == max_polities) entry.fail(formatted("a file holds at most {} polities", max_polities));
  if (std::ranges::count(region.polities, polity.id, &Polity::id) > 0) {
    entry.fail(formatted("two polities have the id '{}'", polity.id.text));
  }
  const Polity built_in = region.polity(polity.id);
  if (polity.short_name.empty()) polity.short_name = polity.name.empty() ? built_in.short_name : polity.name;
  if (polity.name.empty()) polity.name = built_in.name;
  region.polities.push_back(std::move(polity));
}

HexId read_id(const Node& map, std::string_view key, SectorGrid grid) {
  const Node& id = needed(map, key);
  return parse_hex_id(id.as_text(), grid, id.location());
}

void read_system(const Node& entry, SectorGrid grid, RegionBuilder& builder) {
  System system{
      .name = text_of(entry, "name"), .notes = text_of(entry, "notes"), .extras = other_keys(entry, system_keys)};
  const HexId id = read_id(entry, "id", grid);
  const Node& profile = needed(entry, "sep");
  system.profile = parse_profile(profile.as_text(), profile.location());
  if (const Node* hidden = given(entry, "hidden")) system.hidden = secrets_from_node(*hidden);
  builder.add_system(id, std::move(system), text_of(entry, "polity"), needed(entry, "id").location());
}

std::vector<Route> read_routes(const std::vector<Node>& entries, SectorGrid grid, const RegionBuilder& builder) {
  std::vector<Route> routes;
  std::map<std::pair<Hex, Hex>, int> lines;
  for (const Node& entry : entries) {
    std::vector<Node> extras = other_keys(entry, route_keys);
    const HexId from = read_id(entry, "from", grid);
    Route route = builder.route_between(from, read_id(entry, "to", grid), entry.location());
    route.tier = needed(entry, "tier").as_enum<Tier>();
    route.extras = std::move(extras);
    if (const Node* hidden = given(entry, "hidden")) {
      route.hidden = hidden->as_bool();
      route.revealed = !route.hidden;
    }
    const auto [first, is_new] = lines.emplace(route.ends(), entry.location().line);
    if (!is_new) entry.fail(formatted("this route is also on line {}", first->second));
    routes.push_back(std::move(route));
  }
  return routes;
}

void read_heading(const Node& document, SectorGrid grid, RegionBuilder& builder) {
  Region& region = builder.region();
  region.extras = other_keys(document, file_keys);
  if (const Node* seed = given(document, "seed")) region.seed = seed->as_text();
  if (const Node* heading = given(document, "region")) {
    region.name = heading->is_scalar() ? heading->as_text() : text_of(*heading, "name");
    if (const Node* code = given(*heading, "code")) builder.set_code(code->as_text(), code->location());
    // The GM's own keys inside `region` are kept as one extra, also called "region".
    Node others = *heading;
    others.children() = heading->is_map() ? other_keys(*heading, ids("name", "code")) : std::vector<Node>{};
    if (!others.children().empty()) region.extras.push_back(extra_key("region", others));
  }
  for (const Node& entry : list_of(document, "sectors")) read_sector(entry, grid, builder);
  for (const Node& entry : list_of(document, "polities")) read_polity(entry, region);
}

/// An end of such a route may now be an empty hex. A route into a sector that is no longer in the file is dropped.
void read_former_hidden_routes(const std::vector<Node>& entries, SectorGrid grid, RegionBuilder& builder) {
  for (const Node& entry : entries) {
    const auto from = builder.hex_of(read_id(entry, "from", grid));
    const auto to = builder.hex_of(read_id(entry, "to", grid));
    if (from && to) builder.region().former_hidden_routes.insert(Route{*from, *to}.ends());
  }
}

Region read_any_format(const TextFile& file, const Warn& warn, Node* kept_document = nullptr) {
  if (is_sector_table(file)) return read_sector_table(file, warn);
  Node document = read_document(file);
  if (document.is_null()) throw BadInput(file.at_line(1), "the file is empty; a sector needs 'systems'");
  Region region = region_from_node(document);
  if (kept_document != nullptr) *kept_document = std::move(document);
  return region;
}

}  // namespace

const Node* find_key(const Node& map, std::string_view key) {
  if (!map.is_map()) return nullptr;
  const auto found = std::ranges::find_if(map.children(), [&](const Node& entry) { return is_key(entry.key(), key); });
  return found != map.children().end() ? &*found : nullptr;
}

std::string parse_colour(std::string_view typed, SourceLocation location) {
  std::string digits = lower_case(typed.substr(typed.starts_with('#') ? 1 : 0));
  if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  if (digits.size() == 6 && digits.find_first_not_of("0123456789abcdef") == std::string::npos) return '#' + digits;
  throw BadInput(location, formatted("a colour is written like \"#3a7bd5\", not '{}'", typed));
}

Region region_from_node(const Node& document) {
  if (!document.is_map()) document.fail("this is not a sector file: it has no 'systems'");
  const Node* format = given(document, "format");
  const int version = format != nullptr ? format_version(*format, "starlane-sector", imported_version) : 1;
  const Node* grid_kind = version >= imported_version ? given(document, "grid") : nullptr;
  const SectorGrid grid = grid_kind != nullptr ? SectorGrid(grid_kind->as_enum<GridKind>()) : SectorGrid();
  RegionBuilder builder;
  read_heading(document, grid, builder);
  if (find_key(document, "systems") == nullptr) document.fail("this is not a sector file: it has no 'systems'");
  builder.region().systems.reserve(list_of(document, "systems").size());
  for (const Node& entry : list_of(document, "systems")) read_system(entry, grid, builder);
  builder.place_systems();
  Region& region = builder.region();
  read_former_hidden_routes(list_of(document, "former_hidden_routes"), grid, builder);
  if (const Node* routes = find_key(document, "routes")) {
    region.routes = read_routes(routes->items(), grid, builder);
  } else {
    region.routes = derive_routes(region);
    for (Route& route : region.routes) route.hidden = region.former_hidden_routes.contains(route.ends());
  }
  if (version >= imported_version) read_imported_keys(region);
  if (version >= setting_version) read_setting(region);
  return std::move(region);
}

Region read_region(const TextFile& file, const Warn& warn, Node* document) {
  Region region = read_any_format(file, warn, document);
  warn_of_mistyped_keys(region, Audience::gm, warn);
  return region;
}

Region read_players_view(const TextFile& file, const Warn& warn) {
  return read_players_view(file, warn, [&](const Warn& quietly) { return read_any_format(file, quietly); });
}

Region read_players_view(const TextFile& file, const Warn& warn, const std::function<Region(const Warn&)>& read) {
  bool has_warnings = false;
  const Region region = read([&](const std::string& /*warning*/) { has_warnings = true; });
  if (has_warnings) {
    warn(at_location(file.at_line(0),
                     "there are warnings about this file that could reveal a secret; leave out --player to see them"));
  }
  warn_of_mistyped_keys(region, Audience::players, warn);
  return players_view(region);
}

}  // namespace starlane

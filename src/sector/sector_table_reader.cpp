#include <algorithm>
#include <set>

#include "core/files.hpp"
#include "document/delimited.hpp"
#include "document/read.hpp"
#include "sector/network.hpp"
#include "sector/region_builder.hpp"
#include "sector/secrets.hpp"
#include "sector/sector_table.hpp"

namespace starlane {
namespace {

enum class Column {
  id,
  profile,
  name,
  region,
  sector,
  subsector,
  col,
  row,
  ni,
  nr,
  notes,
  polity,
  hidden,
  x,
  y,
  all_routes_listed
};
constexpr auto enum_ids(Column /*tag*/) {
  return ids("id", "profile", "name", "region", "sector", "subsector", "col", "row", "ni", "nr", "notes", "polity",
             "hidden", "sector-x", "sector-y", "all-routes-listed");
}

std::optional<Column> find_column(std::string_view heading) {
  const std::string word = slug(heading);
  if (word == "sep") return Column::profile;
  if (word == "column") return Column::col;
  return find_enum<Column>(word);
}

Node::Origin origin_at(SourceLocation location) {
  return {&intern(location.file), static_cast<std::uint32_t>(location.line)};
}

/// A `route:ID:Tier` item, or `no-route:ID` for one that was cut or removed.
struct RouteItem {
  HexId from;
  HexId to;
  std::optional<Tier> tier;
  std::string secrecy;
  SourceLocation location;
};

class SectorTableReader {
 public:
  explicit SectorTableReader(const Warn& warn) : warn_(warn) {}

  bool has_header() const { return !header_.empty(); }

  void take(Record&& record) {
    record_ = std::move(record);
    if (!has_header()) {
      constexpr int most_title_rows = 1000;
      if (names_sector_columns(record_.cells)) {
        read_header();
      } else if (++title_rows_ == most_title_rows) {
        throw BadInput(record_.location,
                       "none of the first 1,000 rows names the columns; 'id' and 'profile' are needed");
      }
    } else if (record_.cells != header_) {  // Files that were joined end to end repeat it.
      read_row();
    }
  }

  Region finish() {
    builder_.place_systems();
    Region& region = builder_.region();
    std::map<std::pair<Hex, Hex>, Route> routes;
    if (!region.lists_every_route) {
      for (const Route& route : derive_routes(region)) routes[route.ends()] = route;
    }
    for (const RouteItem& item : route_items_) apply(item, routes);
    for (const auto& [ends, route] : routes) region.routes.push_back(route);
    sort_routes(region, region.routes);
    return std::move(region);
  }

 private:
  void read_header() {
    header_ = record_.cells;
    header_location_ = record_.location;
    std::set<std::string> seen;
    for (std::size_t index = 0; index < header_.size(); ++index) {
      if (header_[index].empty()) continue;
      const auto column = find_column(header_[index]);
      if (!seen.insert(column_key(header_[index])).second) {
        throw BadInput(record_.location, formatted("there are two '{}' columns", header_[index]));
      }
      if (column) columns_[*column] = index;
      if (!column) other_columns_.push_back(index);
    }
  }

  std::string_view cell_at(std::optional<std::size_t> index) const {
    return index && *index < record_.cells.size() ? std::string_view(record_.cells[*index]) : std::string_view();
  }
  std::string_view cell(Column column) const { return cell_at(columns_[column]); }

  std::optional<int> number(Column column) const {
    if (cell(column).empty()) return std::nullopt;
    const auto value = parse_real(cell(column));
    if (value && *value >= -max_sector_offset && *value <= max_sector_offset && *value == static_cast<int>(*value)) {
      return static_cast<int>(*value);
    }
    throw BadInput(record_.location,
                   formatted("{} must be a whole number, not '{}'", header_[*columns_[column]], cell(column)));
  }

  /// Builds the id from the other columns. Where one is empty, that part comes from `id`.
  std::string id_from_columns(const std::optional<HexId>& id) const {
    const std::string tail = id ? SectorGrid().tail_within_sector(id->hex) : "?0000";
    const auto two_digits = [&](Column column, std::size_t offset) {
      const auto value = number(column);
      return value ? formatted("{:02}", *value) : tail.substr(offset, 2);
    };
    const std::string_view sector = cell(Column::sector).substr(0, cell(Column::sector).find('-'));
    const std::string letter =
        cell(Column::subsector).empty() ? tail.substr(0, 1) : upper_case(cell(Column::subsector));
    const std::string column = two_digits(Column::col, 1);
    return formatted("{}-{}-{}{}{}", id ? id->region : cell(Column::region), id ? id->sector : sector, letter, column,
                     two_digits(Column::row, 3));
  }

  /// A column headed "grid" is the GM's own, unless the first id ends in a hex number, which no older file has.
  void read_grid() {
    const auto column =
        std::ranges::find(other_columns_, "grid", [&](std::size_t index) { return slug(header_[index]); });
    const auto kind = column != other_columns_.end() ? find_enum<GridKind>(cell_at(*column)) : std::nullopt;
    if (!kind || kind == GridKind::starlane || !try_parse_hex_id(cell(Column::id), SectorGrid(*kind))) return;
    grid_ = SectorGrid(*kind);
    other_columns_.erase(column);
  }

  HexId read_id() const {
    if (cell(Column::id).empty()) {
      if (cell(Column::subsector).empty()) throw BadInput(record_.location, "this row has no id");
      return parse_hex_id(id_from_columns(std::nullopt), grid_, record_.location);
    }
    HexId id = parse_hex_id(cell(Column::id), grid_, record_.location);
    if (const std::string spelt = id_from_columns(id); spelt != to_string(HexId{id.region, id.sector, id.hex})) {
      warn_(at_location(record_.location,
                        formatted("the other columns put {} at {}; the id is used", to_string(id), spelt)));
    }
    return id;
  }

  Profile read_profile_cells() const {
    Profile profile = parse_profile(cell(Column::profile), record_.location);
    const bool is_short = profile.is_short && !cell(Column::ni).empty() && !cell(Column::nr).empty();
    for (const auto& [column, field] : {std::pair(Column::ni, Field::ni), std::pair(Column::nr, Field::nr)}) {
      if (cell(column).empty() || (profile.is_short && !is_short)) continue;
      const bool is_number = field == Field::ni && cell(column) != "?";
      const char code = parse_code(field, is_number ? std::to_string(*number(column)) : cell(column), record_.location);
      if (is_short) set_code(profile, field, code);
      if (code == code_of(profile, field)) continue;
      warn_(at_location(record_.location, formatted("{} is {}, but the profile is {}; the profile is used",
                                                    id_of(field), code, to_string(profile))));
    }
    return profile;
  }

  /// Records an item of the notes that describes a route. Returns false for the GM's own text.
  bool take_item(std::string_view item, const HexId& from) {
    const auto parts = split(item, ':');
    const auto to = parts.size() >= 2 ? try_parse_hex_id(parts[1], grid_) : std::nullopt;
    if (!to) return false;
    const std::string kind = slug(parts[0]);
    if (kind == "route") {
      const Tier tier = parse_enum<Tier>(parts.size() > 2 ? trimmed(parts[2]) : "", "tier", record_.location);
      const std::string secrecy = parts.size() > 3 ? slug(parts[3]) : "";
      if (parts.size() > 3 && secrecy != "hidden" && secrecy != "revealed") {
        throw BadInput(record_.location, unknown_word("mark on a route", parts[3], {"hidden", "revealed"}));
      }
      route_items_.push_back({from, *to, tier, secrecy, record_.location});
    }
    if (kind == "no-route") {
      route_items_.push_back({from, *to, std::nullopt, parts.size() > 2 ? slug(parts[2]) : "", record_.location});
    }
    return kind == "route" || kind == "no-route" || kind == "pending-link";
  }

  std::string read_notes(const HexId& id) {
    Words own_words;
    for (const std::string_view item : split(cell(Column::notes), ';')) {
      if (!take_item(item, id)) own_words.emplace_back(item);
    }
    return std::string(trimmed(joined(own_words, ";")));
  }

  Node read_extra(std::size_t index) const {
    const std::string& heading = header_[index];
    const bool is_json = heading.ends_with(json_column_suffix);
    Node extra = extra_key(heading.substr(0, heading.size() - (is_json ? json_column_suffix.size() : 0)),
                           is_json ? read_json(cell_at(index), record_.location) : Node(cell_at(index)));
    // A warning about the key must point to its heading.
    if (!is_json) extra.origin() = origin_at(header_location_);
    return extra;
  }

  void read_sector_of(const HexId& id) {
    if (builder_.has_sector(id.sector)) return;
    const auto x = number(Column::x);
    const auto y = number(Column::y);
    const std::string_view full_code = cell(Column::sector);
    const bool has_order = lower_case(full_code).starts_with(lower_case(id.sector) + '-');
    builder_.add_sector({.grid = grid_},
                        has_order ? id.sector + std::string(full_code.substr(id.sector.size())) : id.sector,
                        x && y ? std::optional(Hex{*x, *y}) : std::nullopt, record_.location);
  }

  void read_row() {
    for (std::size_t index = header_.size(); index < record_.cells.size(); ++index) {
      if (!record_.cells[index].empty()) throw BadInput(record_.location, "this row has more cells than the header");
    }
    if (builder_.region().systems.empty()) read_grid();
    const HexId id = read_id();
    read_sector_of(id);
    System system{.name = std::string(cell(Column::name)), .profile = read_profile_cells(), .notes = read_notes(id)};
    system.hidden = parse_secrets(cell(Column::hidden), record_.location);
    if (const std::string_view listed = cell(Column::all_routes_listed); !listed.empty()) {
      Node answer(listed);
      answer.origin() = origin_at(record_.location);
      builder_.region().lists_every_route |= answer.as_bool();
    }
    for (const std::size_t index : other_columns_) {
      if (!cell_at(index).empty()) system.extras.push_back(read_extra(index));
    }
    builder_.add_system(id, std::move(system), cell(Column::polity), record_.location);
  }

  void apply(const RouteItem& item, std::map<std::pair<Hex, Hex>, Route>& routes) {
    const auto far_end = builder_.hex_of(item.to);
    if (!item.tier) {
      if (!far_end) return;
      const auto ends = Route{*builder_.hex_of(item.from), *far_end}.ends();
      routes.erase(ends);
      if (item.secrecy == "hidden") builder_.region().former_hidden_routes.insert(ends);
      return;
    }
    if (!far_end || !builder_.region().charts(*far_end)) {
      warn_(at_location(item.location, formatted("the route to {} is left out: its subsector is not in this file",
                                                 to_string(item.to))));
      return;
    }
    Route route = builder_.route_between(item.from, item.to, item.location);
    const auto [first, is_new] = stated_.emplace(route.ends(), &item);
    if (!is_new && first->second->tier != item.tier) {
      throw BadInput(item.location, formatted("the route to {} has another tier on line {}", to_string(item.to),
                                              first->second->location.line));
    }
    route.tier = *item.tier;
    route.hidden = item.secrecy == "hidden" || first->second->secrecy == "hidden";
    route.revealed = !route.hidden && item.secrecy == "revealed";
    routes[route.ends()] = route;
  }

  const Warn& warn_;
  Record record_;
  int title_rows_ = 0;
  Words header_;
  SourceLocation header_location_;
  EnumMap<Column, std::optional<std::size_t>> columns_;
  std::vector<std::size_t> other_columns_;
  std::vector<RouteItem> route_items_;
  std::map<std::pair<Hex, Hex>, const RouteItem*> stated_;
  SectorGrid grid_;
  RegionBuilder builder_;
};

}  // namespace

std::string column_key(const std::string& heading) {
  const auto column = find_column(heading);
  return column ? std::string(id_of(*column)) : heading;
}

bool names_sector_columns(const Words& cells) {
  const auto has = [&](Column column) {
    return std::ranges::any_of(cells, [&](const std::string& cell) { return find_column(cell) == column; });
  };
  return has(Column::profile) && (has(Column::id) || has(Column::subsector));
}

bool is_sector_table(const TextFile& file) {
  constexpr std::size_t opening_bytes = 4096;
  for (const std::string_view line : lines_of(std::string_view(file.text).substr(0, opening_bytes))) {
    if (line.starts_with('#')) continue;
    if (line.starts_with("systems:") || line.starts_with("format:") || line.starts_with('{')) return false;
    for (const char delimiter : {'\t', ',', ';'}) {
      const auto cells = split(line, delimiter);
      if (names_sector_columns(Words(cells.begin(), cells.end()))) return true;
    }
  }
  const std::string extension = extension_of(file.name);
  return (extension == "tsv" || extension == "csv") && !trimmed(file.text).empty();
}

Region read_sector_table(const TextFile& file, const Warn& warn) {
  SectorTableReader reader(warn);
  read_records(file, guess_delimiter(file), [&](Record&& record) { reader.take(std::move(record)); });
  if (!reader.has_header())
    throw BadInput(file.at_line(1),
                   "no row names the columns; 'id' and 'profile' are needed, or else 'hex' and 'name'");
  return reader.finish();
}

}  // namespace starlane

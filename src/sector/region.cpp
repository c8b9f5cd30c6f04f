#include "sector/region.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "document/read.hpp"

namespace starlane {
namespace {

std::size_t slot_of(Hex inner) {
  return (static_cast<std::size_t>(inner.column) * sector_rows) + static_cast<std::size_t>(inner.row);
}

std::vector<Polity> read_book_polities() {
  const Node table = read_builtin("tables/sector/polity.yaml");
  std::vector<Polity> polities;
  for (const Node& row : table["rows"].items()) {
    const Node* short_name = row.find("short_name");
    if (short_name != nullptr)
      polities.push_back({{row["id"].as_text()}, row["text"].as_text(), short_name->as_text()});
  }
  return polities;
}

void fill_index(Region& region) {
  region.index.clear();
  for (std::size_t position = 0; position < region.systems.size(); ++position) {
    const Hex hex = region.systems[position].hex;
    std::vector<int>& slots = region.index[region.grid().sector_position_of(hex)];
    slots.resize(sector_columns * sector_rows, -1);
    slots[slot_of(region.grid().within_sector(hex))] = static_cast<int>(position);
  }
}

/// The systems' positions in id order. The index has them by hex already, so only the sectors are sorted.
std::vector<std::size_t> positions_by_id(const Region& region) {
  std::map<std::pair<std::string_view, Hex>, const std::vector<int>*> sectors;
  for (const auto& [place, slots] : region.index) {
    const Sector* sector = region.sector_at(region.grid().first_hex_of(place));
    sectors[{sector != nullptr ? std::string_view(sector->code) : "", place}] = &slots;
  }
  std::vector<std::size_t> slots_by_id(sector_columns * sector_rows);
  for (int column = 0; column < sector_columns; ++column) {
    for (int row = 0; row < sector_rows; ++row) slots_by_id[id_order_of({column, row})] = slot_of({column, row});
  }
  std::vector<std::size_t> positions;
  positions.reserve(region.systems.size());
  for (const auto& [code, slots] : sectors) {
    for (const std::size_t slot : slots_by_id) {
      if ((*slots)[slot] >= 0) positions.push_back(static_cast<std::size_t>((*slots)[slot]));
    }
  }
  if (positions.size() != region.systems.size()) throw std::logic_error("two systems share a hex");
  return positions;
}

/// Permutes in place, because a second list would double the memory of a large region.
void reorder_systems(Region& region, std::vector<std::size_t> sources) {
  for (std::size_t start = 0; start < sources.size(); ++start) {
    std::size_t here = start;
    while (sources[here] != start) {
      std::swap(region.systems[here], region.systems[sources[here]]);
      here = std::exchange(sources[here], here);
    }
    sources[here] = here;
  }
}

}  // namespace

const std::vector<Polity>& book_polities() {
  static const std::vector<Polity> polities = read_book_polities();
  return polities;
}

PolityId parse_book_polity(std::string_view typed, SourceLocation location) {
  const Region only_the_book;
  if (const auto polity = only_the_book.find_polity(typed)) return *polity;
  throw BadInput(location, unknown_word("polity of Star Trader", typed, only_the_book.polity_ids()));
}

std::string_view Cover::key() const {
  return std::visit([](auto one) { return id_of(one); }, part);
}

Cover parse_cover(std::string_view key, std::string_view value, SourceLocation location) {
  if (const auto field = find_field(key)) return {*field, std::string(1, parse_code(*field, value, location))};
  const auto other = find_system_key(key);
  if (other == SystemKey::name || other == SystemKey::polity) return {*other, std::string(value)};
  throw BadInput(location, formatted("a cover is for name, polity or a field of the profile, not for '{}'", key));
}

std::optional<SystemKey> find_system_key(std::string_view typed) {
  if (slug(typed) == "profile") return SystemKey::sep;
  return slug(typed) == "note" ? SystemKey::notes : find_enum<SystemKey>(typed);
}

Words system_key_words() {
  Words words = every_id<SystemKey>();
  for (std::string& field : every_id<Field>()) words.push_back(std::move(field));
  return words;
}

Node extra_key(std::string key, Node value) {
  return std::move(Node::map().add(std::move(key), std::move(value)).children().front());
}

std::vector<int> Sector::generated() const {
  std::vector<int> numbers;
  for (std::size_t subsector = 0; subsector < subsectors.size(); ++subsector) {
    if (subsectors[subsector]) numbers.push_back(static_cast<int>(subsector));
  }
  return numbers;
}

std::string Sector::full_code() const { return formatted("{}-{:02}", code, order); }

std::string Sector::subsector_title(int subsector) const {
  const auto own = subsector_names.find(subsector);
  if (own != subsector_names.end()) return own->second;
  return formatted("{} {}", name.empty() ? code : name, subsector_letter(subsector));
}

std::vector<Hex> Sector::hexes_of(int subsector) const {
  const int left = first_hex().column + ((subsector % subsectors_across) * subsector_columns);
  const int top = first_hex().row + ((subsector / subsectors_across) * subsector_rows);
  std::vector<Hex> hexes;
  for (int column = 0; column < subsector_columns; ++column) {
    for (int row = 0; row < subsector_rows; ++row) hexes.push_back({left + column, top + row});
  }
  return hexes;
}

void Region::index_systems() {
  fill_index(*this);
  std::vector<std::size_t> positions = positions_by_id(*this);
  if (std::ranges::is_sorted(positions)) return;
  reorder_systems(*this, std::move(positions));
  fill_index(*this);
}

const System* Region::system_at(Hex hex) const {
  const auto slots = index.find(grid().sector_position_of(hex));
  const int position = slots != index.end() ? slots->second[slot_of(grid().within_sector(hex))] : -1;
  return position >= 0 ? &systems[static_cast<std::size_t>(position)] : nullptr;
}

System* Region::system_at(Hex hex) {
  const System* found = std::as_const(*this).system_at(hex);
  return found != nullptr ? &systems[static_cast<std::size_t>(found - systems.data())] : nullptr;
}

const Sector* Region::sector_at(Hex hex) const {
  const Hex place = grid().sector_position_of(hex);
  for (const Sector& sector : sectors) {
    if (sector.x == place.column && sector.y == place.row) return &sector;
  }
  return nullptr;
}

bool Region::charts(Hex hex) const {
  const Sector* sector = sector_at(hex);
  return sector != nullptr && sector->subsectors[static_cast<std::size_t>(grid().subsector_of(hex))];
}

HexId Region::id_at(Hex hex) const {
  const Sector* sector = sector_at(hex);
  if (sector == nullptr) throw BadInput(formatted("hex {}/{} is in no sector of this map", hex.column, hex.row));
  return {code, sector->code, sector->grid.within_sector(hex), sector->grid};
}

std::string Region::short_id_at(Hex hex) const {
  const Sector* sector = sectors.size() > 1 ? sector_at(hex) : nullptr;
  return sector != nullptr ? sector->code + '-' + grid().tail_of(hex) : grid().tail_of(hex);
}

std::string Region::name_at(Hex hex) const {
  const System* system = system_at(hex);
  return system != nullptr && !system->name.empty() ? system->name : short_id_at(hex);
}

Polity Region::polity(const PolityId& id) const {
  for (const auto* known : {&polities, &book_polities()}) {
    const auto found = std::ranges::find(*known, id, &Polity::id);
    if (found != known->end()) return *found;
  }
  return {id, id.text, id.text};
}

std::optional<PolityId> Region::find_polity(std::string_view typed) const {
  const std::string wanted = folded(trimmed(typed));
  for (const auto* known : {&polities, &book_polities()}) {
    for (const Polity& one : *known) {
      if (one.id.text == typed) return one.id;
    }
  }
  for (const auto* known : {&polities, &book_polities()}) {
    for (const Polity& one : *known) {
      if (wanted == folded(one.id.text) || wanted == folded(one.short_name) || wanted == folded(one.name))
        return one.id;
    }
  }
  return std::nullopt;
}

std::optional<Relation> Region::relation(const PolityId& one, const PolityId& other) const {
  for (const Polity& stating : polities) {
    if (stating.id != one && stating.id != other) continue;
    const auto stated = stating.relations.find(stating.id == one ? other : one);
    if (stated != stating.relations.end()) return stated->second;
  }
  return std::nullopt;
}

void Region::set_relation(const PolityId& one, const PolityId& other, Relation relation) {
  const auto mirror = std::ranges::find(polities, other, &Polity::id);
  const bool is_mirrored = mirror != polities.end() && mirror->relations.contains(one);
  if (is_mirrored) mirror->relations[one] = relation;
  if (!is_mirrored || polity(one).relations.contains(other)) defined_polity(one).relations[other] = relation;
}

Polity& Region::defined_polity(const PolityId& id) {
  const auto found = std::ranges::find(polities, id, &Polity::id);
  return found != polities.end() ? *found : polities.emplace_back(polity(id));
}

Words Region::polity_ids() const {
  Words known;
  for (const auto* defined : {&polities, &book_polities()}) {
    for (const Polity& one : *defined) known.push_back(one.id.text);
  }
  return known;
}

std::vector<Route> Region::routes_from(Hex hex) const {
  std::vector<Route> found;
  for (const Route& route : routes) {
    if (route.from != hex && route.to != hex) continue;
    found.push_back(route);
    if (route.to == hex) std::swap(found.back().from, found.back().to);
  }
  return found;
}

std::string Region::title() const { return sectors.size() == 1 ? sectors.front().name : name; }

}  // namespace starlane

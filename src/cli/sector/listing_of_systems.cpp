#include <algorithm>

#include "cli/sector/listing.hpp"
#include "cli/sector/system_report.hpp"
#include "document/delimited.hpp"
#include "sector/query.hpp"

namespace starlane::cli {
namespace {

/// The systems that were asked for, and where distances are measured from.
struct Listing {
  const Region& region;
  std::optional<Hex> centre;
  std::vector<const System*> systems;
  SettingIndex setting;
};

void list_as_data(Output& output, const Listing& listing) {
  auto routes = routes_by_system(listing.region);
  DocumentStream stream = output.stream();
  stream.list("systems");
  for (const System* system : listing.systems) {
    Node data = system_data(&listing.region, *system, routes[system->hex]);
    add_setting_data(data, listing.region, *system, listing.setting.at(system->hex));
    if (listing.centre) data.add("distance", distance(*listing.centre, system->hex));
    stream.item(data);
  }
  stream.finish();
}

constexpr auto setting_headings = ids("secret", "knowledge", "capital_of", "features", "people", "threads", "pinned");

Words setting_cells(const System& system, const HexSetting& here) {
  const auto names = [](const auto& items) {
    return joined(collect_words(items, [](const auto* one) { return one->name; }), "; ");
  };
  return {system.secret,
          std::string(system.knowledge != Knowledge::visited ? id_of(system.knowledge) : ""),
          joined(collect_words(here.capital_of, [](const Polity* one) { return one->id.text; }), "; "),
          names(here.features),
          names(here.people),
          names(here.threads),
          system.pinned ? "true" : ""};
}

/// The positions in `setting_headings` of the columns that hold something.
std::set<std::size_t> setting_columns_in_use(const Listing& listing) {
  std::set<std::size_t> columns;
  for (const System* system : listing.systems) {
    const Words cells = setting_cells(*system, listing.setting.at(system->hex));
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (!cells[column].empty()) columns.insert(column);
    }
  }
  return columns;
}

bool has_uwps(const Listing& listing) {
  return std::ranges::any_of(listing.systems, [](const System* system) { return !system->imported.uwp().empty(); });
}

/// A column for each field, for a spreadsheet to filter.
void list_as_cells(Output& output, const Listing& listing, char delimiter) {
  const std::set<std::size_t> further = setting_columns_in_use(listing);
  Words header{"id", "name", "sep"};
  for (const Field field : every<Field>()) header.emplace_back(id_of(field));
  header.insert(header.end(), {"polity", "notes"});
  if (listing.centre) header.emplace_back("distance");
  for (const std::size_t column : further) header.emplace_back(setting_headings.at(column));
  const SectorGrid grid = listing.region.grid();
  const bool with_uwps = has_uwps(listing);
  if (grid.is_numbered()) header.emplace_back("hex");
  if (with_uwps) header.emplace_back("uwp");
  output.write(delimited_row(header, delimiter));
  for (const System* system : listing.systems) {
    Words cells{to_string(listing.region.id_at(system->hex)), system->name, to_string(system->profile)};
    for (const Field field : every<Field>()) cells.emplace_back(1, code_of(system->profile, field));
    cells.insert(cells.end(), {system->polity ? system->polity->text : "", system->notes});
    if (listing.centre) cells.push_back(std::to_string(distance(*listing.centre, system->hex)));
    const Words more = further.empty() ? Words{} : setting_cells(*system, listing.setting.at(system->hex));
    for (const std::size_t column : further) cells.push_back(more[column]);
    if (grid.is_numbered()) cells.push_back(grid.tail_of(system->hex));
    if (with_uwps) cells.emplace_back(system->imported.uwp());
    output.write(delimited_row(cells, delimiter));
  }
}

struct NameMark {
  std::string_view sign;
  std::string_view meaning;
  bool (*is_on)(const System&, const HexSetting&);
};

constexpr std::array<NameMark, 4> name_marks{{
    {"*", "those with secrets",
     [](const System& one, const HexSetting& /*here*/) { return one.hidden.any() || !one.secret.empty(); }},
    {"^", "capitals", [](const System& /*one*/, const HexSetting& here) { return !here.capital_of.empty(); }},
    {"+", "those only charted",
     [](const System& one, const HexSetting& /*here*/) { return one.knowledge == Knowledge::charted; }},
    {"?", "the unexplored",
     [](const System& one, const HexSetting& /*here*/) { return one.knowledge == Knowledge::unexplored; }},
}};

std::string marked_name(const Listing& listing, const System& system) {
  std::string name = system.name;
  for (const NameMark& mark : name_marks) {
    if (mark.is_on(system, listing.setting.at(system.hex))) name += mark.sign;
  }
  return name;
}

std::string key_to_name_marks(const Listing& listing) {
  std::string key;
  for (const NameMark& mark : name_marks) {
    const auto has_it = [&](const System* one) { return mark.is_on(*one, listing.setting.at(one->hex)); };
    if (std::ranges::any_of(listing.systems, has_it)) key += formatted("; {} marks {}", mark.sign, mark.meaning);
  }
  return key;
}

Page list_page(const Listing& listing) {
  Words header{"Id", "Name", "Profile", "People", "Resource", "Polity"};
  const bool with_uwps = has_uwps(listing);
  if (with_uwps) header.insert(header.begin() + 2, "UWP");
  if (listing.centre) header.emplace_back("Hexes");
  std::vector<Spans> rows;
  rows.reserve(listing.systems.size());
  for (const System* system : listing.systems) {
    const auto words = [&](Field field) { return meaning_of(field, code_of(system->profile, field)); };
    Spans& row = rows.emplace_back();
    row.reserve(header.size());
    row.emplace_back(to_string(listing.region.id_at(system->hex)), Tone::faint);
    row.emplace_back(marked_name(listing, *system), Tone::strong);
    if (with_uwps) row.emplace_back(system->imported.uwp());
    row.insert(row.end(), {{to_string(system->profile), Tone::accent}, words(Field::pp), words(Field::rx)});
    row.emplace_back(system->polity ? listing.region.polity(*system->polity).short_name : "");
    if (listing.centre) row.emplace_back(std::to_string(distance(*listing.centre, system->hex)));
  }
  Page page;
  if (!rows.empty()) page.grid(std::move(header), std::move(rows)).gap();
  page.line({formatted("{} of {}{}", with_thousands(std::ssize(listing.systems)),
                       counted(std::ssize(listing.region.systems), "system"), key_to_name_marks(listing)),
             Tone::faint});
  return page;
}

}  // namespace

std::vector<const System*> matching_systems(const Region& region, const ListRequest& request) {
  Query query(region, request.centre);
  if (request.within) query.where(formatted("distance<={}", *request.within));
  const Words subsectors = collect_words(request.subsectors, [](const Subsector& one) {
    return formatted("{}-{}", one.sector.code, subsector_letter(one.number));
  });
  if (!subsectors.empty()) query.where("subsector=" + joined(subsectors, ","));
  for (const std::string& condition : request.conditions) query.where(condition);
  for (const std::string& key : request.sort_keys) query.sort_by(key);
  if (request.centre) query.sort_by("distance");
  return query.run();
}

void list_systems(Output& output, const Region& region, const ListRequest& request) {
  Listing listing{region, request.centre, matching_systems(region, request), SettingIndex(region)};
  if (request.is_reversed) std::ranges::reverse(listing.systems);
  listing.systems.resize(std::min(listing.systems.size(), request.limit));
  switch (output.format()) {
    case Format::yaml:
    case Format::json: list_as_data(output, listing); break;
    case Format::csv: list_as_cells(output, listing, ','); break;
    case Format::tsv: list_as_cells(output, listing, '\t'); break;
    case Format::bare:
      for (const System* system : listing.systems) output.write(printable(to_string(region.id_at(system->hex))) + '\n');
      break;
    default: output.emit({.page = list_page(listing)});
  }
}

}  // namespace starlane::cli

#include "cli/sector/system_report.hpp"

#include "generators/detail/detail.hpp"
#include "sector/describe.hpp"
#include "sector/imported/imported_keys.hpp"
#include "sector/imported/world_text.hpp"
#include "sector/secrets.hpp"
#include "sector/setting_file.hpp"

namespace starlane::cli {
namespace {

Node system_routes_data(const Region& region, const std::vector<Route>& routes) {
  Node list = Node::list();
  for (const Route& route : routes) {
    Node entry = Node::map({{"to", to_string(region.id_at(route.to))},
                            {"name", region.name_at(route.to)},
                            {"tier", route.tier},
                            {"hexes", distance(route.from, route.to)}});
    if (route.hidden) entry.add("hidden", true);
    if (!route.name.empty()) entry.add("route_name", route.name);
    if (!route.notes.empty()) entry.add("notes", route.notes);
    if (!route.secret.empty()) entry.add("secret", route.secret);
    list.push(std::move(entry));
  }
  return list;
}

Page system_routes_page(const Region& region, const std::vector<Route>& routes) {
  Page page;
  page.heading("Routes");
  if (routes.empty()) return page.line({"None charted.", Tone::faint});
  std::vector<Spans> rows;
  for (const Route& route : routes) {
    rows.push_back({region.name_at(route.to),
                    {to_string(region.id_at(route.to)), Tone::faint},
                    formatted("{}{}", id_of(route.tier), route.hidden ? ", hidden" : ""),
                    counted(distance(route.from, route.to), "hex", "hexes")});
  }
  page.facts(std::move(rows));
  std::vector<Description> described;
  for (const Route& route : routes) {
    Description about = description_of(region, route);
    if (route.name.empty() && about.details.empty()) continue;
    about.name = route.name.empty() ? "The route" : route.name;
    about.summary = "to " + region.name_at(route.to);
    described.push_back(std::move(about));
  }
  return described.empty() ? page : page.gap().append(description_grid(described));
}

Page system_setting_page(const Region& region, const HexSetting& here) {
  Page page;
  const auto add_section = [&](const char* title, const auto& items) {
    std::vector<Description> described;
    for (const auto* item : items) described.push_back(description_of(region, *item, WithPlace::no));
    if (!described.empty()) page.heading(title).append(description_grid(described));
  };
  add_section("Features", here.features);
  add_section("People", here.people);
  add_section("Threads", here.threads);
  add_section("Recent history", recent_history(here));
  return page;
}

std::string subsector_name_at(const Region& region, Hex hex) {
  return subsector_text(region.sector_at(hex)->subsector_names, region.grid().subsector_of(hex));
}

Page system_page(const Region* region, const System& system, const std::vector<Route>& routes, const HexSetting& here) {
  Words title{to_string(system.profile)};
  if (region != nullptr) title.insert(title.begin(), to_string(region->id_at(system.hex)));
  if (!system.name.empty()) title.insert(title.begin(), system.name);
  Page page;
  page.heading(joined(title, "  ")).line(profile_sentence(system.profile)).gap().append(profile_page(system));
  if (region == nullptr) return page;

  std::vector<Spans> facts;
  if (const std::string name = subsector_name_at(*region, system.hex); !name.empty())
    facts.push_back({{"Subsector", Tone::strong}, name});
  for (const auto& [label, text] : system_facts(*region, system, here)) facts.push_back({{label, Tone::strong}, text});
  for (const auto& [label, text] : imported_tag_texts(system.imported)) facts.push_back({{label, Tone::strong}, text});
  if (!facts.empty()) page.gap().facts(std::move(facts));
  return page.append(system_setting_page(*region, here)).append(system_routes_page(*region, routes));
}

}  // namespace

Node field_data(const Profile& profile, Field field) {
  const char code = code_of(profile, field);
  if (code == '?') return {};
  return code >= '0' && code <= '9' ? Node(code - '0') : Node(std::string(1, code));
}

Page profile_page(const System& system) {
  std::vector<Spans> rows;
  for (const Field field : every<Field>()) {
    if (system.profile.is_short && field >= Field::ni) break;
    const char code = code_of(system.profile, field);
    rows.push_back(
        {title_of(field), {formatted("{} {}", code, meaning_of(field, code)), Tone::accent}, in_play(field, code)});
  }
  return Page().grid({"Field", "Value", "In play"}, std::move(rows));
}

Node system_data(const Region* region, const System& system, const std::vector<Route>& routes) {
  Node data = Node::map();
  data.add("id", region != nullptr ? Node(to_string(region->id_at(system.hex))) : Node());
  data.add("name", system.name.empty() ? Node() : Node(system.name));
  data.add("sep", to_string(system.profile));
  for (const Field field : every<Field>()) data.add(std::string(id_of(field)), field_data(system.profile, field));
  data.add("summary", profile_sentence(system.profile));
  if (region == nullptr) return data;
  if (region->grid().is_numbered()) data.add("hex", region->grid().tail_of(system.hex));
  if (!system.imported.uwp().empty()) data.add("uwp", system.imported.uwp());
  data.add("polity", system.polity ? Node(system.polity->text) : Node());
  if (!system.notes.empty()) data.add("notes", system.notes);
  if (system.hidden.any()) data.add("hidden", secrets_to_node(system.hidden));
  data.add("routes", system_routes_data(*region, routes));
  return data;
}

void add_setting_data(Node& data, const Region& region, const System& system, const HexSetting& here) {
  if (const std::string name = subsector_name_at(region, system.hex); !name.empty()) data.add("subsector_name", name);
  add_setting_keys(data, system);
  add_imported_keys(data, system.imported);
  const auto add_list = [&](const char* key, const auto& items, auto entry_of) {
    if (items.empty()) return;
    Node list = Node::list();
    for (const auto* item : items) list.push(entry_of(region, *item));
    data.add(key, std::move(list));
  };
  add_list("capital_of", here.capital_of, [](const Region& /*map*/, const Polity& one) { return one.id.text; });
  // A large feature's hexes would be repeated for each of its systems.
  add_list("features", here.features, [](const Region& map, const MapFeature& one) {
    Node entry = feature_entry(map, {one.name, one.kind, {}, one.war, one.notes, one.secret, one.hidden, one.extras});
    entry.erase("hexes");
    return entry;
  });
  add_list("people", here.people, person_entry);
  add_list("threads", here.threads, thread_entry);
  add_list("history", recent_history(here), history_entry);
}

Report system_report(const Region* region, const System& system, bool with_detail) {
  const std::vector<Route> routes = region != nullptr ? region->routes_from(system.hex) : std::vector<Route>{};
  const HexSetting here = region != nullptr
                              ? SettingIndex(*region, [&](Hex hex) { return hex == system.hex; }).at(system.hex)
                              : HexSetting{};
  Report report{system_data(region, system, routes), system_page(region, system, routes, here),
                to_string(system.profile)};
  if (region != nullptr) add_setting_data(report.data, *region, system, here);
  if (with_detail) {
    const SystemDetail detail = detail_of(region, system);
    report.data.add(std::string(detail_key), detail_node(detail));
    report.page.gap().append(detail_page(detail));
  }
  return report;
}

std::map<Hex, std::vector<Route>> routes_by_system(const Region& region) {
  std::map<Hex, std::vector<Route>> routes;
  for (const Route& route : region.routes) {
    routes[route.from].push_back(route);
    Route& back = routes[route.to].emplace_back(route);
    std::swap(back.from, back.to);
  }
  return routes;
}

}  // namespace starlane::cli

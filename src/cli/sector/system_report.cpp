#include "cli/sector/system_report.hpp"

#include "generators/detail/detail.hpp"
#include "sector/describe.hpp"
#include "sector/secrets.hpp"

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
  return page.facts(std::move(rows));
}

Page system_page(const Region* region, const System& system, const std::vector<Route>& routes) {
  Words title{to_string(system.profile)};
  if (region != nullptr) title.insert(title.begin(), to_string(region->id_at(system.hex)));
  if (!system.name.empty()) title.insert(title.begin(), system.name);
  Page page;
  page.heading(joined(title, "  ")).line(profile_sentence(system.profile)).gap().append(profile_page(system));
  if (region == nullptr) return page;

  std::vector<Spans> facts;
  if (system.polity) facts.push_back({{"Polity", Tone::strong}, region->polity(*system.polity).name});
  if (!system.notes.empty()) facts.push_back({{"Notes", Tone::strong}, system.notes});
  if (system.hidden.any()) facts.push_back({{"Hidden", Tone::strong}, {secrecy_of(system), Tone::warning}});
  if (!facts.empty()) page.gap().facts(std::move(facts));
  return page.append(system_routes_page(*region, routes));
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

std::string secrecy_of(const System& system) {
  Words names = secret_names(system.hidden);
  if (system.hidden.whole) names.front() = "the whole system";
  return joined(names, ", ");
}

Node system_data(const Region* region, const System& system, const std::vector<Route>& routes) {
  Node data = Node::map();
  data.add("id", region != nullptr ? Node(to_string(region->id_at(system.hex))) : Node());
  data.add("name", system.name.empty() ? Node() : Node(system.name));
  data.add("sep", to_string(system.profile));
  for (const Field field : every<Field>()) data.add(std::string(id_of(field)), field_data(system.profile, field));
  data.add("summary", profile_sentence(system.profile));
  if (region == nullptr) return data;
  data.add("polity", system.polity ? Node(system.polity->text) : Node());
  if (!system.notes.empty()) data.add("notes", system.notes);
  if (system.hidden.any()) data.add("hidden", secrets_to_node(system.hidden));
  data.add("routes", system_routes_data(*region, routes));
  return data;
}

Report system_report(const Region* region, const System& system, bool with_detail) {
  const std::vector<Route> routes = region != nullptr ? region->routes_from(system.hex) : std::vector<Route>{};
  Report report{system_data(region, system, routes), system_page(region, system, routes), to_string(system.profile)};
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
    routes[route.from].push_back({route.from, route.to, route.tier, route.hidden});
    routes[route.to].push_back({route.to, route.from, route.tier, route.hidden});
  }
  return routes;
}

}  // namespace starlane::cli

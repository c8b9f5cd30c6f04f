#include "sector/setting_text.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "sector/imported/world_text.hpp"
#include "sector/secrets.hpp"

namespace starlane {
namespace {

using LabelledTexts = std::vector<LabelledText>;

void add_public_text(LabelledTexts& texts, std::string_view label, std::string_view text) {
  if (!trimmed(text).empty()) texts.push_back({std::string(label), trimmed(text)});
}

void add_gm_text(LabelledTexts& texts, std::string_view label, std::string_view text) {
  if (!trimmed(text).empty()) texts.push_back({formatted("{} (GM)", label), {trimmed(text), Tone::warning}});
}

std::string summary_from(Words parts) {
  std::erase(parts, "");
  return joined(parts, ", ");
}

std::string name_with_hex(const Region& region, Hex hex) {
  const std::string name = region.name_at(hex);
  const std::string id = region.short_id_at(hex);
  return name == id ? id : formatted("{} ({})", name, id);
}

std::string place_phrase(const Region& region, std::optional<Hex> hex, WithPlace place) {
  return hex && place == WithPlace::yes ? "at " + name_with_hex(region, *hex) : "";
}

std::string polity_phrase(const Region& region, std::string_view word, const std::optional<PolityId>& polity) {
  return polity ? formatted("{} {}", word, region.polity(*polity).short_name) : "";
}

std::string word_if(bool is_so, const char* word) { return is_so ? word : ""; }

std::string feature_place_phrase(const Region& region, const MapFeature& feature) {
  constexpr std::size_t most_named = 4;
  Words names;
  for (const Hex hex : feature.hexes) {
    if (region.system_at(hex) != nullptr) names.push_back(region.name_at(hex));
  }
  if (names.empty())
    return formatted("{} {}", feature.hexes.size() > 1 ? "from" : "at", region.short_id_at(feature.hexes.front()));
  if (const std::size_t count = names.size(); count > most_named) {
    names.resize(most_named - 1);
    names.push_back(formatted("{} more systems", count - names.size()));
  }
  return "with " + listed(names);
}

/// Walks from an end, so that a line of routes is named in order. Branches follow where they leave it.
Words stops_along(const Region& region, const std::vector<const Route*>& hops) {
  std::map<Hex, std::vector<Hex>> next_stops;
  for (const Route* hop : hops) {
    next_stops[hop->from].push_back(hop->to);
    next_stops[hop->to].push_back(hop->from);
  }
  std::vector<Hex> waiting;
  for (const auto& [hex, next] : std::views::reverse(next_stops)) waiting.push_back(hex);
  std::ranges::stable_partition(waiting, [&](Hex hex) { return next_stops[hex].size() > 1; });
  std::set<Hex> passed;
  Words names;
  while (!waiting.empty()) {
    const Hex hex = waiting.back();
    waiting.pop_back();
    if (!passed.insert(hex).second) continue;
    names.push_back(region.name_at(hex));
    waiting.insert(waiting.end(), next_stops[hex].begin(), next_stops[hex].end());
  }
  return names;
}

}  // namespace

Description description_of(const Region& region, const Person& person, WithPlace place) {
  Description about{person.name,
                    summary_from({person.role, place_phrase(region, person.at, place),
                                  polity_phrase(region, "of", person.polity), word_if(person.hidden, "hidden")})};
  add_public_text(about.details, "Notes", person.notes);
  add_gm_text(about.details, "Wants", person.wants);
  add_gm_text(about.details, "Secret", person.secret);
  return about;
}

Description description_of(const Region& region, const Thread& thread, WithPlace place) {
  Description about{
      thread.name, summary_from({thread.clock ? drawn_clock(*thread.clock) : "", place_phrase(region, thread.at, place),
                                 polity_phrase(region, "about", thread.polity), word_if(thread.hidden, "hidden"),
                                 word_if(thread.pinned, "pinned")})};
  add_public_text(about.details, "Notes", thread.notes);
  add_gm_text(about.details, "Secret", thread.secret);
  return about;
}

Description description_of(const Region& region, const MapFeature& feature, WithPlace place) {
  Description about{
      feature.name,
      summary_from({formatted("{} of {}", id_of(feature.kind), counted(std::ssize(feature.hexes), "hex", "hexes")),
                    place == WithPlace::yes ? feature_place_phrase(region, feature) : "",
                    word_if(feature.hidden, "hidden")})};
  add_public_text(about.details, "Notes", feature.notes);
  add_gm_text(about.details, "Secret", feature.secret);
  return about;
}

Description description_of(const Region& region, const HistoryEvent& event, WithPlace place) {
  // An event with no news of its own is told by its kind.
  const std::string text =
      event.text.empty() ? summary_from({event.kind, place_phrase(region, event.at, place)}) : event.text;
  Description about{formatted("Season {}", event.season), text + word_if(event.hidden, " (hidden)")};
  add_gm_text(about.details, "Secret", event.secret);
  return about;
}

Description description_of(const Region& region, const Route& route) {
  Description about{
      formatted("{} to {}", region.name_at(route.from), region.name_at(route.to)),
      summary_from({route.name, std::string(id_of(route.tier)), counted(distance(route.from, route.to), "hex", "hexes"),
                    word_if(route.hidden, "hidden")})};
  add_public_text(about.details, "Notes", route.notes);
  add_gm_text(about.details, "Secret", route.secret);
  return about;
}

Description description_of(const Region& region, const std::vector<const Route*>& hops) {
  const Tier tier = std::ranges::max(hops, {}, &Route::tier)->tier;
  Description about{hops.front()->name,
                    summary_from({formatted("{}, through {}", id_of(tier), listed(stops_along(region, hops))),
                                  word_if(std::ranges::any_of(hops, &Route::hidden), "with a hidden part")})};
  std::set<std::string> said;
  for (const Route* hop : hops) {
    if (said.insert(hop->notes).second) add_public_text(about.details, "Notes", hop->notes);
    if (said.insert(hop->secret).second) add_gm_text(about.details, "Secret", hop->secret);
  }
  return about;
}

Description description_of(const Region& region, const Subsector& subsector) {
  const auto& [sector, number] = subsector;
  Description about{sector.subsector_title(number),
                    formatted("{}-{}, {}", sector.code, subsector_letter(number),
                              counted(std::ssize(systems_of(region, subsector)), "system"))};
  add_public_text(about.details, "Notes", subsector_text(sector.subsector_notes, number));
  add_gm_text(about.details, "Secret", subsector_text(sector.subsector_secrets, number));
  return about;
}

Description description_of(const Region& region, const PolitySetting& polity, const PolitySettings& all) {
  const Polity& own = polity.polity;
  Description about{own.name,
                    summary_from({polity.systems.empty() ? "no systems" : counted(std::ssize(polity.systems), "system"),
                                  own.capital ? "capital " + name_with_hex(region, *own.capital) : "",
                                  polity_phrase(region, "plays as", own.plays_as), word_if(own.hidden, "hidden"),
                                  word_if(own.pinned, "pinned")})};
  for (const Relation relation : {Relation::war, Relation::rival, Relation::allied, Relation::neutral}) {
    Words others;
    for (const auto& [other, how] : own.relations) {
      if (how == relation) others.push_back(all.at(other).polity.short_name);
    }
    add_public_text(about.details, relation_phrase(relation), listed(others));
  }
  add_public_text(about.details, "Notes", own.notes);
  add_gm_text(about.details, "Goal", own.goal);
  add_gm_text(about.details, "Secret", own.secret);
  return about;
}

Page description_grid(const std::vector<Description>& descriptions) {
  std::vector<Spans> rows;
  for (const Description& one : descriptions) {
    rows.push_back({{one.name, Tone::strong}, one.summary});
    for (const auto& [label, text] : one.details) rows.push_back({{"  " + label, Tone::faint}, text});
  }
  return rows.empty() ? Page() : Page().facts(std::move(rows));
}

Page description_table(const std::string& first_heading, const std::vector<Description>& descriptions) {
  // The notes are the last public column, so that the GM's columns are beside them.
  std::set<std::pair<int, std::string>> labels;
  for (const Description& one : descriptions) {
    for (const auto& [label, text] : one.details)
      labels.emplace(text.tone == Tone::warning ? 2 : static_cast<int>(label == "Notes"), label);
  }
  Words header{first_heading, "Summary"};
  for (const auto& [rank, label] : labels) header.push_back(label);
  std::vector<Spans> rows;
  for (const Description& one : descriptions) {
    Spans& row = rows.emplace_back(Spans{one.name, one.summary});
    row.resize(header.size());
    for (const auto& [label, text] : one.details)
      row[static_cast<std::size_t>(std::ranges::find(header, label) - header.begin())] = text;
  }
  return rows.empty() ? Page() : Page().grid(std::move(header), std::move(rows));
}

std::vector<LabelledText> system_facts(const Region& region, const System& system, const HexSetting& here) {
  LabelledTexts facts;
  if (system.polity) {
    const Polity polity = region.polity(*system.polity);
    add_public_text(facts, "Polity", polity.name + word_if(polity.hidden, " (hidden)"));
  }
  Words ruled;
  for (const Polity* polity : here.capital_of) ruled.push_back(polity->name);
  add_public_text(facts, "Capital of", listed(ruled));
  std::ranges::move(system_notes(region, system), std::back_inserter(facts));
  return facts;
}

std::vector<LabelledText> system_notes(const Region& region, const System& system) {
  LabelledTexts facts = imported_facts(system.imported);
  add_public_text(facts, "Notes", system.notes);
  add_gm_text(facts, "Secret", system.secret);
  if (system.hidden.any()) facts.push_back({"Hidden", {secrecy_of(system), Tone::warning}});
  add_public_text(facts, "Players are told", covers_text(region, system));
  add_public_text(facts, "Knowledge", knowledge_text(system.knowledge));
  if (system.pinned) add_public_text(facts, "Pinned", "'starlane advance' leaves it alone");
  return facts;
}

std::string secrecy_of(const System& system) {
  Words names = secret_names(system.hidden);
  if (system.hidden.whole) names.front() = "the whole system";
  return joined(names, ", ");
}

std::string covers_text(const Region& region, const System& system) {
  Words parts;
  for (const Cover& cover : system.covers) {
    std::string value = cover.value;
    if (const auto* field = std::get_if<Field>(&cover.part))
      value += formatted(" ({})", meaning_of(*field, cover.value.front()));
    if (cover.part == Cover::Part(SystemKey::polity)) value = region.polity({cover.value}).short_name;
    parts.push_back(formatted("{} is {}", cover.key(), value));
  }
  return joined(parts, "; ");
}

std::string knowledge_text(Knowledge knowledge) {
  if (knowledge == Knowledge::unexplored) return "Unexplored: the players do not know that it is there";
  return knowledge == Knowledge::charted ? "Charted: the players have not been there" : "";
}

std::string drawn_clock(Clock clock) {
  constexpr int most_drawn = 20;
  if (clock.segments > most_drawn) return to_string(clock);
  std::string text;
  for (int segment = 0; segment < clock.segments; ++segment) text += segment < clock.filled ? "●" : "○";
  return text + " " + to_string(clock);
}

std::string_view relation_phrase(Relation relation) {
  return ids("Allied with", "Neutral to", "Rival of", "At war with").at(static_cast<std::size_t>(relation));
}

std::string subsector_text(const std::map<int, std::string>& texts, int subsector) {
  const auto found = texts.find(subsector);
  return found != texts.end() ? found->second : "";
}

std::vector<const System*> systems_of(const Region& region, const Subsector& subsector) {
  std::vector<const System*> systems;
  for (const Hex hex : subsector.sector.hexes_of(subsector.number)) {
    if (const System* system = region.system_at(hex)) systems.push_back(system);
  }
  return systems;
}

}  // namespace starlane

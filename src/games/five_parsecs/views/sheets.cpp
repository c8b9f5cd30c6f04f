#include <algorithm>

#include "document/fields.hpp"
#include "engine/known_systems.hpp"
#include "engine/story/story_state.hpp"
#include "games/five_parsecs/book/constants.hpp"
#include "games/five_parsecs/turn.hpp"
#include "games/five_parsecs/views/views.hpp"
#include "games/five_parsecs/world/world.hpp"

namespace starlane::five_parsecs {
namespace {

std::string or_none(const Words& names) { return names.empty() ? "none" : joined(names, ", "); }

Words patron_names(const World& world) {
  Words names;
  for (const Patron& patron : world.patrons)
    names.push_back(patron.persistent ? patron.name + " (persistent)" : patron.name);
  return names;
}

std::string quest_line(const State& state) {
  if (!state.quest) return "none";
  return state.quest->finale ? "the finale is next" : "under way, " + counted(state.quest->rumors, "Quest Rumor");
}

std::vector<Spans> campaign_facts(const State& state) {
  const World& world = state.here();
  const std::string limit =
      state.ship ? "" : formatted(" ({} of {} places)", stash_places(state.stash), constants().stash_without_ship);
  std::vector<Spans> rows{{"Turn", formatted("{}, at {}", state.turn, step_heading(state))},
                          {"World", world.name + (world.notes.empty() ? "" : ": " + world.notes) +
                                        (world.war == War::peace ? "" : formatted(" ({})", id_of(world.war)))},
                          {"Credits", formatted("{}; upkeep is {}", state.credits, upkeep_for(state.crew_size()))},
                          {"Ship", ship_line(state)},
                          {"Stash", item_list(state.stash) + limit},
                          {"Patrons", or_none(patron_names(world))},
                          {"Rivals", or_none(world.rivals)},
                          {"Rumors", state.rumors > 0 ? counted(state.rumors, "Rumor") : "none"},
                          {"Quest", quest_line(state)}};
  for (const Job& job : state.jobs) rows.push_back({"Offer", describe(job)});
  for (const Reminder& due : state.reminders)
    rows.push_back({"Reminder", formatted("turn {}: {}", due.turn, due.text)});
  return rows;
}

/// The player's own counters. Story points always have a line, which is left blank if they are not counted.
std::vector<Spans> counter_facts(const Setting& setting) {
  std::vector<Spans> rows{{"Story points", {"_____", Tone::faint}}};
  for (const Counter& counter : story_in(setting).counters) {
    if (slug(counter.name) == "story-points") {
      rows.front().back() = std::to_string(counter.value);
    } else {
      rows.push_back({capitalised(counter.name), std::to_string(counter.value)});
    }
  }
  return rows;
}

Node campaign_data(const State& state, const Setting& setting) {
  const std::optional<Ship>& ship = state.ship;
  return Node::map({{"turn", state.turn},
                    {"step", state.step},
                    {"credits", to_node(state.credits)},
                    {"debt", ship ? ship->debt.amount() : 0},
                    {"location", id_of_place(setting.region.get(), state.here().hex, state.location)},
                    {"location_name", state.here().name},
                    {"ship", ship ? Node(ship->name) : Node()},
                    {"hull", ship ? Node(ship->hull) : Node()},
                    {"damage", ship ? Node(ship->damage) : Node()},
                    {"stash", to_node(state.stash)},
                    {"patrons", to_node(state.here().patrons)},
                    {"rivals", to_node(state.here().rivals)},
                    {"rumors", state.rumors},
                    {"quest", to_node(state.quest)},
                    {"jobs", to_node(state.jobs)},
                    {"battle", to_node(state.battle)}});
}

/// Every key is always there, unlike in the save.
Node crew_data(const State& state) {
  Node crew = Node::list();
  for (const Member& member : state.crew) {
    Node entry = Node::map({{"id", member.id}, {"name", member.name}, {"origin", member.origin}});
    for (const Ability ability : every<Ability>()) entry.set(id_of(ability), member.scores[ability]);
    entry.set("xp", member.xp).set("sick_bay", member.sick_bay).set("task", to_node(member.task));
    entry.set("items", to_node(member.items)).set("courses", to_node(member.courses));
    entry.set("species", member.species).set("class", member.character_class).set("notes", member.notes);
    entry.set("captain", member.is_captain);
    crew.push(std::move(entry));
  }
  return crew;
}

void add_scores(Page& page, const State& state) {
  if (state.crew.empty()) return;
  std::vector<Spans> rows;
  for (const Member& member : state.crew) {
    Spans row{member.origin == Origin::other ? member.name : formatted("{} ({})", member.name, id_of(member.origin))};
    if (member.is_captain) row.front().text += ", captain";
    for (const Ability ability : every<Ability>()) row.emplace_back(std::to_string(member.scores[ability]));
    row.emplace_back(std::to_string(member.xp));
    row.emplace_back(std::to_string(member.sick_bay), member.is_fit() ? Tone::faint : Tone::bad);
    rows.push_back(std::move(row));
  }
  page.grid({"Name", "React", "Speed", "Combat", "Tough", "Savvy", "Luck", "XP", "Sick"}, std::move(rows));
}

}  // namespace

std::string item_list(const std::vector<Item>& items) {
  std::vector<std::pair<std::string, int>> counts;
  for (const Item& item : items) {
    const std::string label = label_of(item);
    auto same = std::ranges::find_if(counts, [&](const auto& count) { return count.first == label; });
    if (same == counts.end()) same = counts.insert(same, {label, 0});
    ++same->second;
  }
  Words labels;
  for (const auto& [label, count] : counts) labels.push_back(count > 1 ? formatted("{} × {}", count, label) : label);
  return or_none(labels);
}

std::string ship_line(const State& state) {
  if (!state.ship) return "none";
  const Ship& ship = *state.ship;
  Words parts{ship.name};
  if (ship.hull > 0) parts.push_back(formatted("hull {} of {}", std::max(0, ship.hull - ship.damage), ship.hull));
  if (ship.hull == 0 && ship.damage > 0) parts.push_back(counted(ship.damage, "point") + " of damage");
  if (ship.debt > Credits{}) parts.push_back(formatted("{} owed", ship.debt));
  return joined(parts, ", ");
}

Report status_view(const State& state, const Setting& setting, const VerbArguments& /*arguments*/) {
  Report report{.data = campaign_data(state, setting)};
  report.bare = report.data["location"].as_text();
  report.data.set("crew", crew_data(state));
  report.data.set("weapons", to_node(state.weapons)).set("reminders", to_node(state.reminders)).set("pace", state.pace);
  report.page.facts(campaign_facts(state)).gap();
  add_scores(report.page, state);
  return report;
}

Report roster_view(const State& state, const Setting& setting, const VerbArguments& /*arguments*/) {
  Report report{.data = status_view(state, setting, {}).data};
  Words member_ids;
  for (const Member& member : state.crew) member_ids.push_back(member.id);
  report.bare = joined(member_ids, "\n");
  report.sheet = sheet_of(report.data["crew"].children());
  std::vector<Spans> facts = campaign_facts(state);
  std::ranges::move(counter_facts(setting), std::back_inserter(facts));
  report.page.heading(state.ship ? "The crew of " + state.ship->name : "The crew");
  for (const Member& member : state.crew) report.page.append(character_card(state, member));
  report.page.heading("The campaign").facts(std::move(facts));
  report.page.gap().line({"An unofficial sheet for Five Parsecs From Home.", Tone::faint});
  return report;
}

Report worlds_view(const State& state, const Setting& setting, const VerbArguments& /*arguments*/) {
  Node worlds = Node::list();
  Words ids;
  std::vector<Spans> rows;
  for (const auto& [key, world] : state.worlds) {
    const bool here = key == state.location;
    ids.push_back(id_of_place(setting.region.get(), world.hex, key));
    worlds.push(Node::map({{"id", ids.back()},
                           {"name", world.name},
                           {"here", here},
                           {"war", world.war},
                           {"notes", world.notes},
                           {"patrons", to_node(world.patrons)},
                           {"rivals", to_node(world.rivals)}}));
    rows.push_back({{here ? world.name + " (here)" : world.name, here ? Tone::strong : Tone::plain},
                    id_of(world.war),
                    or_none(patron_names(world)),
                    or_none(world.rivals),
                    world.notes});
  }
  Report report{.data = Node::map({{"worlds", std::move(worlds)}}), .bare = joined(ids, "\n")};
  report.page.grid({"World", "War", "Patrons", "Rivals", "Notes"}, std::move(rows));
  return report;
}

}  // namespace starlane::five_parsecs

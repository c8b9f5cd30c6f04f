#include "cli/sector/obsidian_setting.hpp"

#include <algorithm>

#include "cli/collect_words.hpp"
#include "document/markdown.hpp"
#include "sector/describe.hpp"

namespace starlane::cli {
namespace {

std::string obsidian_callout(std::string_view kind, std::string_view title, const std::string& text) {
  return trimmed(text).empty() ? "" : formatted("> [!{}] {}\n> {}\n\n", kind, title, markdown_text(text));
}

std::string gm_callout(std::string_view title, const std::string& text) {
  return obsidian_callout("warning", formatted("{} (GM)", title), text);
}

std::string hidden_callout(bool is_hidden) { return is_hidden ? "> [!warning] Hidden from the players\n\n" : ""; }

/// A list item: the link, and after it the parts that are not empty.
std::string linked_item(const std::string& link, Words parts) {
  std::erase(parts, "");
  return formatted("- {}{}{}\n", link, parts.empty() ? "" : ": ", joined(parts, ", "));
}

}  // namespace

Node obsidian_tags(std::string_view kind) { return Node::list({formatted("starlane/{}", kind)}); }

std::string notes_callouts(const std::string& notes, const std::string& secret) {
  return obsidian_callout("note", "Notes", notes) + gm_callout("Secret", secret);
}

SettingNotes::SettingNotes(const Region& region, const PolitySettings& polities, Vault& vault)
    : region_(region), polities_(polities), vault_(vault), index_(region) {}

void SettingNotes::write_all() {
  for (const auto& [id, polity] : polities_) write_polity(polity);
  for (const Person& person : region_.people) write_person(person);
  for (const Thread& thread : region_.threads) write_thread(thread);
  for (const MapFeature& feature : region_.features) write_feature(feature);
  if (!region_.history.empty()) write_history();
}

std::string SettingNotes::subsector_link(Hex hex) const {
  return vault_.link(subsector_note_key(*region_.sector_at(hex), region_.grid().subsector_of(hex)));
}

std::string SettingNotes::table_of(const std::vector<const System*>& systems) const {
  if (systems.empty()) return "No systems are known here.\n";
  std::string table = markdown_header({"System", "Hex", "Profile", "Polity", "Summary"});
  for (const System* system : systems) {
    table += formatted("| {} | {} | `{}` | {} | {} |\n", system_link(system->hex), region_.short_id_at(system->hex),
                       to_string(system->profile), system->polity ? polity_link(*system->polity) : "",
                       markdown_text(profile_sentence(system->profile)));
  }
  return table;
}

std::string SettingNotes::item_for(const Person& person, WithPlace place) const {
  return linked_item(
      vault_.link(note_key_of(person)),
      {markdown_text(person.role), person.at && place == WithPlace::yes ? "at " + system_link(*person.at) : "",
       person.hidden ? "hidden" : ""});
}

std::string SettingNotes::item_for(const Thread& thread, WithPlace place) const {
  return linked_item(
      vault_.link(note_key_of(thread)),
      {thread.clock ? drawn_clock(*thread.clock) : "",
       thread.at && place == WithPlace::yes ? "at " + system_link(*thread.at) : "", thread.hidden ? "hidden" : ""});
}

std::string SettingNotes::item_for(const MapFeature& feature, WithPlace /*place*/) const {
  return linked_item(vault_.link(note_key_of(feature)),
                     {std::string(id_of(feature.kind)), feature.hidden ? "hidden" : ""});
}

/// The event's system or polities may be gone.
std::string SettingNotes::item_for(const HistoryEvent& event, WithPlace place) const {
  Words links;
  if (event.at && place == WithPlace::yes && region_.system_at(*event.at) != nullptr)
    links.push_back(system_link(*event.at));
  for (const auto& polity : {event.polity, event.other}) {
    if (polity && polities_.contains(*polity)) links.push_back(polity_link(*polity));
  }
  const Description about = description_of(region_, event, WithPlace::no);
  return formatted("- **{}:** {}{}\n{}", about.name, markdown_text(about.summary),
                   links.empty() ? "" : formatted(" ({})", joined(links, ", ")),
                   event.secret.empty() ? "" : formatted("  - **Secret (GM):** {}\n", markdown_text(event.secret)));
}

template <class Item>
std::string SettingNotes::section_of(std::string_view title, const std::vector<const Item*>& items,
                                     WithPlace place) const {
  std::string text = items.empty() ? "" : formatted("\n## {}\n\n", title);
  for (const Item* item : items) text += item_for(*item, place);
  return text;
}

void SettingNotes::add_properties(Node& properties, const System& system) const {
  const HexSetting& here = index_.at(system.hex);
  Node ruled = Node::list();
  for (const Polity* polity : here.capital_of) ruled.push(polity_link(polity->id));
  if (!here.capital_of.empty()) properties.add("capital_of", std::move(ruled));
  if (system.knowledge != Knowledge::visited) properties.add("knowledge", system.knowledge);
  if (system.pinned) properties.add("pinned", true);
}

std::string SettingNotes::opening_of(const System& system) const {
  const Words ruled =
      collect_words(index_.at(system.hex).capital_of, [&](const Polity* one) { return polity_link(one->id); });
  std::string text = ruled.empty() ? "" : formatted("The capital of {}.\n\n", listed(ruled));
  if (system.hidden.any()) text += formatted("> [!warning] Hidden from the players: {}\n\n", secrecy_of(system));
  text += obsidian_callout("warning", "Players are told", covers_text(region_, system));
  if (system.knowledge != Knowledge::visited) text += formatted("> [!info] {}\n\n", knowledge_text(system.knowledge));
  return text + notes_callouts(system.notes, system.secret);
}

std::string SettingNotes::sections_at(const std::vector<Hex>& hexes) const {
  SettingTies ties;
  // The features lie in one list, so their addresses are in the order of the file.
  std::set<const MapFeature*> features;
  for (const Hex hex : hexes) {
    const HexSetting& here = index_.at(hex);
    features.insert(here.features.begin(), here.features.end());
    ties.people.insert(ties.people.end(), here.people.begin(), here.people.end());
    ties.threads.insert(ties.threads.end(), here.threads.begin(), here.threads.end());
  }
  const WithPlace place = hexes.size() == 1 ? WithPlace::no : WithPlace::yes;
  if (hexes.size() == 1) ties.history = recent_history(index_.at(hexes.front()));
  return section_of("Features", std::vector(features.begin(), features.end()), place) +
         section_of("People", ties.people, place) + section_of("Threads", ties.threads, place) +
         section_of("Recent history", ties.history, place);
}

std::string SettingNotes::sections_for_the_rest() const {
  std::string text;
  for (const auto& [id, polity] : polities_) {
    if (!polity.systems.empty()) continue;
    text += (text.empty() ? "\n## Polities with no systems\n\n" : "") + linked_item(polity_link(id), {});
  }
  SettingTies ties;
  for (const Person& person : region_.people) {
    if (!person.at) ties.people.push_back(&person);
  }
  for (const Thread& thread : region_.threads) {
    if (!thread.at) ties.threads.push_back(&thread);
  }
  text += section_of("People at no system", ties.people, WithPlace::no);
  text += section_of("Threads at no system", ties.threads, WithPlace::no);
  return region_.history.empty() ? text : text + formatted("\n## History\n\n{}\n", vault_.link(history_note_key));
}

void SettingNotes::write_polity(const PolitySetting& setting) {
  const Polity& polity = setting.polity;
  Node properties = Node::map({{"id", polity.id.text}, {"name", polity.name}, {"systems", setting.systems.size()}});
  if (polity.capital) properties.add("capital", system_link(*polity.capital));
  if (polity.hidden) properties.add("hidden", true);
  if (polity.pinned) properties.add("pinned", true);
  std::string body = formatted("# {}\n\n", markdown_text(polity.name));
  if (polity.capital) body += formatted("Its capital is {}.\n\n", system_link(*polity.capital));
  body += hidden_callout(polity.hidden) + notes_callouts(polity.notes, polity.secret) + gm_callout("Goal", polity.goal);
  std::string sections = polity.relations.empty() ? "" : "\n## Relations\n\n";
  for (const auto& [other, relation] : polity.relations)
    sections += formatted("- {} {}\n", relation_phrase(relation), polity_link(other));
  sections += section_of("People", setting.people, WithPlace::yes) +
              section_of("Threads", setting.threads, WithPlace::yes) +
              section_of("Recent history", recent_history(setting), WithPlace::yes);
  if (!sections.empty()) body += sections.substr(1) + "\n## Systems\n\n";
  body += setting.systems.empty() ? "It is not known to hold any system.\n" : table_of(setting.systems);
  vault_.write_note(polity_note_key(polity.id), properties.add("tags", obsidian_tags("polity")), body + '\n');
}

std::string SettingNotes::tie_to(Node& properties, std::optional<Hex> at, const std::optional<PolityId>& polity) const {
  std::string lines;
  if (at) {
    properties.add("at", system_link(*at));
    lines += formatted("- At: {}, in {}\n", system_link(*at), subsector_link(*at));
  }
  if (polity) {
    properties.add("polity", polity_link(*polity));
    lines += formatted("- Polity: {}\n", polity_link(*polity));
  }
  return lines.empty() ? "" : lines + '\n';
}

void SettingNotes::write_person(const Person& person) {
  Node properties = Node::map({{"name", person.name}});
  std::string body = formatted("# {}\n\n", markdown_text(person.name));
  if (!person.role.empty()) {
    properties.add("role", person.role);
    body += markdown_text(capitalised(person.role)) + "\n\n";
  }
  body += tie_to(properties, person.at, person.polity);
  body +=
      hidden_callout(person.hidden) + notes_callouts(person.notes, person.secret) + gm_callout("Wants", person.wants);
  if (person.hidden) properties.add("hidden", true);
  vault_.write_note(note_key_of(person), properties.add("tags", obsidian_tags("person")), body);
}

void SettingNotes::write_thread(const Thread& thread) {
  Node properties = Node::map({{"name", thread.name}});
  std::string body = formatted("# {}\n\n", markdown_text(thread.name));
  if (thread.clock) {
    properties.add("clock", to_string(*thread.clock));
    body += drawn_clock(*thread.clock) + "\n\n";
  }
  body += tie_to(properties, thread.at, thread.polity);
  body += hidden_callout(thread.hidden) + notes_callouts(thread.notes, thread.secret);
  if (thread.hidden) properties.add("hidden", true);
  if (thread.pinned) properties.add("pinned", true);
  vault_.write_note(note_key_of(thread), properties.add("tags", obsidian_tags("thread")), body);
}

void SettingNotes::write_feature(const MapFeature& feature) {
  std::set<std::string> subsectors;
  std::vector<const System*> systems;
  for (const Hex hex : feature.hexes) {
    subsectors.insert(subsector_link(hex));
    if (const System* system = region_.system_at(hex)) systems.push_back(system);
  }
  Node properties = Node::map({{"name", feature.name}, {"kind", feature.kind}, {"systems", systems.size()}});
  if (feature.hidden) properties.add("hidden", true);
  const Words hexes = collect_words(feature.hexes, [&](Hex hex) { return region_.short_id_at(hex); });
  vault_.write_note(
      note_key_of(feature), properties.add("tags", obsidian_tags("feature")),
      formatted("# {}\n\nA {} in {}, at {}.\n\n{}{}{}\n", markdown_text(feature.name), id_of(feature.kind),
                listed({subsectors.begin(), subsectors.end()}), markdown_text(listed(hexes)),
                hidden_callout(feature.hidden), notes_callouts(feature.notes, feature.secret), table_of(systems)));
}

void SettingNotes::write_history() {
  std::string body = formatted("# The history of {}\n\n", markdown_text(region_.title()));
  for (const HistoryEvent& event : region_.history) body += item_for(event, WithPlace::yes);
  vault_.write_note(history_note_key, Node::map({{"season", region_.season}, {"tags", obsidian_tags("history")}}),
                    body + '\n');
}

}  // namespace starlane::cli

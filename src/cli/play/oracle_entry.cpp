#include "cli/play/oracle_entry.hpp"

#include "document/fields.hpp"
#include "document/read.hpp"
#include "engine/journal/steps.hpp"
#include "engine/story/campaign_map.hpp"
#include "engine/story/rolled.hpp"
#include "engine/story/story_sentences.hpp"
#include "generators/visit/crew_variables.hpp"

namespace starlane::cli {
namespace {

/// The first result from one of the tables that give this key of a person.
std::string rolled_part(const Node& roll, std::string_view key) {
  static const Node parts = read_builtin("tables/oracle/keeping.yaml");
  const auto tables = from_node<Words>(parts[key]);
  if (has_word(tables, text_at(roll, "table"))) return text_at(roll, "result");
  const Node* nested = roll.find("nested");
  if (nested == nullptr) return {};
  for (const Node& inner : nested->children()) {
    if (has_word(tables, text_at(inner, "table"))) return text_at(inner, "result");
  }
  return {};
}

Person rolled_person(const Node& roll, const std::string& name) {
  Person person{.name = name, .role = rolled_part(roll, "role"), .wants = rolled_part(roll, "wants")};
  for (const std::string_view article : {"a ", "an "}) {
    if (person.role.starts_with(article)) person.role.erase(0, article.size());
  }
  if (const std::string ship = rolled_part(roll, "ship"); person.role.empty() && !ship.empty())
    person.role = "captain of the " + ship;
  std::string notes = replaced(text_at(roll, "result"), formatted(" Wants {}.", person.wants), "");
  if (notes.starts_with(name + ", ")) notes.erase(0, name.size() + 2);
  if (notes != name) person.notes = capitalised(notes);
  return person;
}

}  // namespace

VariableSource session_variables(PlaySession& session, const std::optional<std::string>& at, Audience audience) {
  const auto make = [&session, at, audience] {
    const Play& play = session.play();
    auto map = std::make_shared<const Region>(crew_map(play.setting(), play.campaign(), audience));
    if (at && map->sectors.empty()) throw BadInput("--at needs a map, and this campaign has none");
    const KnownPlace place = at ? KnownPlace{*at, find_system(*map, *at).hex} : play.campaign().here();
    return crew_variables(std::move(map), place.hex, place.name);
  };
  if (at) return make();
  return [make, made = std::make_shared<VariableSource>()](Variable variable) {
    if (!*made) *made = make();
    return (*made)(variable);
  };
}

OracleTerms terms_of(const Report& rolled) {
  const Node* repeated = rolled.data.find("rolls");
  const Node& roll = repeated != nullptr ? repeated->children().front() : rolled.data;
  const std::string table = text_at(roll, "table");
  if (table.empty()) return {.subject = text_at(roll, "label"), .dice = text_at(roll, "expression")};
  const std::string title = text_at(roll, "title");
  return {.subject = title.empty() ? title_from_name(table) : title};
}

OracleTerms terms_of(const AskRequest& request) {
  std::string odds = replaced(id_of(request.likelihood), "-", " ");
  if (request.likelihood == Likelihood::even) odds.clear();
  if (request.chance) odds = formatted("{}%", *request.chance);
  if (request.risk) odds = formatted("{} risk", id_of(*request.risk));
  return {.subject = request.question, .odds = std::move(odds)};
}

Node keepable_of(const Report& rolled) {
  const Node& roll = rolled.data;
  if (const std::string name = rolled_part(roll, "name"); !name.empty())
    return story_node({.people = {rolled_person(roll, name)}}, nullptr);
  const Node* columns = roll.find("figures");
  if (columns == nullptr || trimmed(rolled.bare).empty()) return {};
  Thread thread = thread_from_text(rolled.bare);
  for (const Node& cell : columns->children()) {
    const std::string text = cell.is_scalar() ? cell.as_text() : to_yaml_line(cell);
    if (cell.key() == "twist") {
      thread.secret = text;
    } else {
      thread.notes =
          trimmed(formatted("{} {}", thread.notes, as_sentence(replaced(cell.key(), "_", " ") + ": " + text)));
    }
  }
  return story_node({.threads = {thread}}, nullptr);
}

JournalEntry visit_entry(const VisitSheet& sheet) {
  const Visit& visit = sheet.visit;
  const Person& patron = visit.patron;
  const auto told = [](const char* kind, const Words& parts) {
    return Event{Voice::plain, kind, std::string(trimmed(joined(collect_words(parts, as_sentence)))), {}};
  };
  const std::string pay = visit.job.pay.empty() ? "" : "It pays " + visit.job.pay;
  const std::string who = patron.name + (patron.role.empty() ? "" : formatted(", {},", patron.role));
  return {.kind = JournalEntry::Kind::visit,
          .command = "visit",
          .events = {told("arrival", {visit.arrival, visit.scene}), told("rumour", {visit.rumour}),
                     told("job", {who + " has work: " + visit.job.text, pay})},
          .keepable = story_node({.people = {patron}, .threads = {thread_of(visit.job, sheet.region, visit.hex)}},
                                 &sheet.region)};
}

}  // namespace starlane::cli

#include "engine/journal.hpp"

#include <algorithm>

#include "document/fields.hpp"

namespace starlane {
namespace {

/// An event is saved as [voice, kind, text, credits] without keys, because the journal is most of a long save.
Node event_to_node(const Event& event) {
  Node node = Node::list({event.voice, event.kind, event.text});
  if (event.credits != Credits{}) node.push(event.credits.amount());
  return node;
}

Event event_from_node(const Node& node) {
  const std::vector<Node>& parts = node.items();
  if (parts.size() != 3 && parts.size() != 4)
    node.fail("an event is [voice, kind, text], with credits after them if any moved");
  return {parts[0].as_enum<Voice>(), parts[1].as_text(), parts[2].as_text(),
          parts.size() == 4 ? from_node<Credits>(parts[3]) : Credits{}};
}

bool stands_out(const Event& event) {
  return event.voice == Voice::good || event.voice == Voice::bad || event.kind == "note";
}

/// The entries of the latest session that were not undone.
Journal latest_session(const LineList& lines) {
  constexpr std::size_t most_entries = 1000;
  Journal recent = read_journal(lines, most_entries);
  const int session = recent.empty() ? 0 : recent.back().session;
  std::erase_if(recent, [&](const JournalEntry& entry) { return entry.session != session; });
  const std::vector<bool> undone = undone_entries(recent);
  Journal kept;
  for (std::size_t index = 0; index < recent.size(); ++index) {
    if (!undone[index]) kept.push_back(std::move(recent[index]));
  }
  return kept;
}

/// The rare good and bad events of a session, and its latest notes, in order.
Words highlights_of(const Journal& session) {
  constexpr std::size_t most_highlights = 5;
  std::vector<const Event*> events;
  std::map<std::string, int> times;
  for (const JournalEntry& entry : session) {
    for (const Event& event : entry.events) {
      if (!stands_out(event)) continue;
      events.push_back(&event);
      times[event.kind] += event.kind == "note" ? 0 : 1;
    }
  }
  while (events.size() > most_highlights) {
    events.erase(std::max_element(events.begin(), events.end(), [&](const Event* left, const Event* right) {
      return times[left->kind] < times[right->kind];
    }));
  }
  Words texts;
  for (const Event* event : events) texts.push_back(event->text);
  return texts;
}

}  // namespace

Node JournalEntry::to_node() const {
  Node told = Node::list();
  for (const Event& event : events) told.push(event_to_node(event));
  Node node = Node::map({{"session", session}, {"kind", kind}, {"scene", scene}, {"command", command}});
  node.add("events", std::move(told));
  if (terms) node.add("terms", starlane::to_node(*terms));
  if (!tags.empty()) node.add("tags", starlane::to_node(tags));
  if (!keepable.is_null()) node.add("keepable", keepable);
  return node;
}

JournalEntry JournalEntry::from_node(const Node& node) {
  JournalEntry entry{
      node["session"].as_int(), node["kind"].as_enum<Kind>(), node["scene"].as_text(), node["command"].as_text(), {}};
  for (const Node& event : node["events"].items()) entry.events.push_back(event_from_node(event));
  if (const Node* terms = node.find("terms")) entry.terms = starlane::from_node<OracleTerms>(*terms);
  if (const Node* tags = node.find("tags")) entry.tags = starlane::from_node<std::vector<StoryTag>>(*tags);
  if (const Node* keepable = node.find("keepable")) entry.keepable = *keepable;
  return entry;
}

Journal read_journal(const LineList& lines, std::size_t count) {
  Journal journal;
  for (const Node& node : lines.last(count)) journal.push_back(JournalEntry::from_node(node));
  return journal;
}

std::vector<bool> undone_entries(const Journal& journal) {
  using Kind = JournalEntry::Kind;
  // An action is a move with its answers.
  using Action = std::vector<std::size_t>;
  std::vector<Action> done;
  std::vector<Action> taken_back;
  std::vector<bool> undone(journal.size());
  const auto shift = [&](std::vector<Action>& from, std::vector<Action>& to, bool is_undone) {
    if (from.empty()) return;
    for (const std::size_t index : from.back()) undone[index] = is_undone;
    to.push_back(std::move(from.back()));
    from.pop_back();
  };
  for (std::size_t index = 0; index < journal.size(); ++index) {
    const Kind kind = journal[index].kind;
    if (kind == Kind::move || kind == Kind::set || kind == Kind::story) done.push_back({index});
    if (kind == Kind::answer && !done.empty()) done.back().push_back(index);
    if (kind == Kind::undo_answer && !done.empty() && done.back().size() > 1) {
      undone[done.back().back()] = true;
      done.back().pop_back();
    }
    if (kind == Kind::undo) shift(done, taken_back, true);
    if (kind == Kind::redo) shift(taken_back, done, false);
  }
  return undone;
}

Page session_summary(const LineList& lines, const std::string& scene_now) {
  const Journal session = latest_session(lines);
  if (session.empty()) return {};
  int moves = 0;
  Credits earned;
  Credits spent;
  for (const JournalEntry& entry : session) {
    if (entry.starts_the_campaign()) continue;
    if (entry.kind == JournalEntry::Kind::move) ++moves;
    for (const Event& event : entry.events) {
      if (event.credits > Credits{}) earned += event.credits;
      if (event.credits < Credits{}) spent -= event.credits;
    }
  }
  const std::string& first = session.front().scene;
  std::string told = formatted("{}, {}.", moves == 0 ? "No moves" : counted(moves, "move"),
                               first == scene_now ? "at " + first : formatted("from {} to {}", first, scene_now));
  if (earned + spent > Credits{}) told += formatted(" {} came in and {} went out.", earned, spent);
  Page page;
  page.heading(formatted("Session {}", session.back().session)).line(told);
  for (const std::string& highlight : highlights_of(session)) page.item(highlight);
  return page;
}

}  // namespace starlane

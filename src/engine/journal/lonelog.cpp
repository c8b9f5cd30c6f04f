#include "engine/journal/lonelog.hpp"

#include <algorithm>
#include <set>

#include "document/markdown.hpp"
#include "document/write.hpp"
#include "engine/journal/scenes.hpp"
#include "engine/journal/steps.hpp"
#include "engine/story/mentions.hpp"

namespace starlane {
namespace {

/// Brackets and bars would end a tag or split it.
std::string tag_text(std::string_view text) { return replaced(replaced(replaced(text, "[", "("), "]", ")"), "|", "/"); }

/// "buy raw-materials 3" reads "buy raw materials 3".
std::string spoken_command(std::string command) {
  const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  for (std::size_t at = 1; at + 1 < command.size(); ++at) {
    if (command[at] == '-' && is_letter(command[at - 1]) && is_letter(command[at + 1])) command[at] = ' ';
  }
  return command;
}

/// "2d6=8" if they are like dice that add up to `total`, and otherwise "d6=3, d8=5".
std::string thrown_text(const std::vector<DieStep>& dice, std::string_view total = {}) {
  Words throws;
  double sum = 0;
  bool are_alike = dice.size() > 1;
  for (const DieStep& die : dice) {
    throws.push_back(formatted("{}={}", die.dice, die.total));
    sum += parse_real(die.total).value_or(0);
    are_alike = are_alike && die.dice == dice.front().dice && die.dice.starts_with('d');
  }
  return are_alike && sum == parse_real(total) ? formatted("{}{}={}", dice.size(), dice.front().dice, total)
                                               : joined(throws, ", ");
}

std::string in_brackets(Words parts) {
  std::erase(parts, "");
  return parts.empty() ? "" : formatted(" ({})", joined(parts, ", "));
}

class LonelogWriter {
 public:
  explicit LonelogWriter(const LonelogHeader& header) : header_(header) {
    for (const Person& person : header.people) {
      if (!person.hidden && person.name != header.character) details_[{"N", person.name}] = person.role;
    }
    for (const Thread& thread : header.threads) {
      if (!thread.hidden) details_[{"Thread", thread.name}] = "Open";
    }
  }

  std::string scene_lines(const JournalScene& scene) {
    lines_.clear();
    in_this_scene_.clear();
    const KnownPlace* place = nullptr;
    for (const KnownPlace& known : header_.places) {
      if (mentions(scene.title, known.name) && (place == nullptr || known.name.size() > place->name.size()))
        place = &known;
    }
    if (place != nullptr) add_line(mention_tag({"L", place->name}, ""));
    for (const auto& [entry, is_undone] : scene.entries) add_entry(entry, is_undone);
    return lines_;
  }

 private:
  using Kind = JournalEntry::Kind;
  /// The type of a tag, such as "N", and a name.
  using Subject = std::pair<std::string, std::string>;

  void add_line(const std::string& line) { lines_ += printable(replaced(line, "\n", " ")) + '\n'; }

  std::string full_tag(const Subject& subject, const std::string& detail) {
    introduced_.insert(subject);
    in_this_scene_.insert(subject);
    return formatted("[{}:{}{}]", subject.first, tag_text(subject.second),
                     detail.empty() ? "" : "|" + tag_text(detail));
  }

  /// A name has its full tag the first time, and a reference after that.
  std::string mention_tag(const Subject& subject, const std::string& detail) {
    if (!introduced_.contains(subject)) return full_tag(subject, detail);
    in_this_scene_.insert(subject);
    return formatted("[#{}:{}]", subject.first, tag_text(subject.second));
  }

  /// The text, and a tag for each name that it is the first in this scene to mention.
  std::string tagged(const std::string& text) {
    std::string line = text;
    for (const auto& [subject, detail] : details_) {
      if (!in_this_scene_.contains(subject) && mentions(text, subject.second))
        line += " " + mention_tag(subject, detail);
    }
    return line;
  }

  std::string change_tags(const StoryTag& tag) {
    const bool has_gone = tag.change == StoryTag::Change::removed || tag.change == StoryTag::Change::closed;
    if (tag.kind == StoryKind::counter) {
      const std::string owner = header_.character.empty() ? "Crew" : tag_text(header_.character);
      return has_gone ? "" : formatted("[PC:{}|{} {}]", owner, tag_text(tag.name), tag.detail);
    }
    if (tag.kind == StoryKind::person) {
      details_[{"N", tag.name}] = tag.detail;
      return full_tag({"N", tag.name}, has_gone ? "gone" : tag.detail);
    }
    const Subject subject{"Thread", tag.name};
    details_[subject] = "Open";
    if (has_gone) return full_tag(subject, tag.change == StoryTag::Change::closed ? "Closed" : "Abandoned");
    const std::string clock = tag.detail.empty() ? "" : formatted(" [Clock:{} {}]", tag_text(tag.name), tag.detail);
    return (tag.change == StoryTag::Change::added ? full_tag(subject, "Open") : mention_tag(subject, "Open")) + clock;
  }

  void add_entry(const JournalEntry& entry, bool is_undone) {
    if (is_undone) {
      if (entry.kind != Kind::answer) add_line(formatted("(note: taken back: {})", spoken_command(entry.command)));
    } else if (entry.kind == Kind::undo || entry.kind == Kind::redo) {
      // A move that stays undone has its own note.
      return;
    } else if (entry.kind == Kind::ask) {
      add_question(entry);
    } else if (entry.kind == Kind::roll) {
      add_roll(entry);
    } else if (entry.kind == Kind::story && entry.tags.size() == entry.events.size()) {
      for (std::size_t index = 0; index < entry.tags.size(); ++index)
        add_line(std::string(trimmed(formatted("=> {} {}", entry.events[index].text, change_tags(entry.tags[index])))));
    } else if (entry.kind == Kind::move || entry.kind == Kind::answer || entry.kind == Kind::visit) {
      add_action(entry);
    } else {
      for (const Event& event : entry.events) {
        if (is_explanation(event.voice)) continue;
        const std::string note = formatted("(note: {})", event.text);
        add_line(entry.kind == Kind::note ? tagged(note) : note);
      }
    }
  }

  void add_question(const JournalEntry& entry) {
    const OracleTerms terms = oracle_terms_of(entry);
    for (const OracleResult& result : oracle_results(entry)) {
      add_line("? " + tagged(terms.subject.empty() ? "How does it go?" : terms.subject));
      add_line(formatted("-> {}{}", spoken_answer(result.text), in_brackets({thrown_text(result.dice), terms.odds})));
    }
  }

  void add_roll(const JournalEntry& entry) {
    const OracleTerms terms = oracle_terms_of(entry);
    for (const OracleResult& result : oracle_results(entry)) {
      if (result.tables.size() > 1) {
        add_line(formatted("gen: {} -> {}", terms.subject, tagged(result.text)));
      } else if (!result.tables.empty()) {
        const std::string thrown = thrown_text(result.dice, result.tables.front().total);
        add_line(formatted("tbl: {}{} -> {}", terms.subject, thrown.empty() ? "" : " " + thrown, tagged(result.text)));
      } else {
        for (const std::string_view total : split(result.text, ';')) add_dice(terms, trimmed(total));
      }
    }
  }

  /// A total against a target is kept as "9 vs 8, success by 1".
  void add_dice(const OracleTerms& terms, std::string_view result) {
    const std::size_t comma =
        result.find(" vs ") != std::string_view::npos ? result.find(", ") : std::string_view::npos;
    add_line(formatted("d: {}{}={} -> {}", terms.subject.empty() ? "" : terms.subject + " ", terms.dice,
                       result.substr(0, comma),
                       capitalised(comma == std::string_view::npos ? result : result.substr(comma + 2))));
  }

  /// Writes the dice that have been thrown for one purpose, with the row that they led to if there is one.
  void add_throw(std::vector<DieStep>& dice, const std::optional<TableStep>& table = {}) {
    const std::string row = table ? table->row : "";
    if (dice.empty()) {
      if (!row.empty()) add_line(formatted("tbl: {} {} -> {}", table->title, table->total, row));
      return;
    }
    if (table && row.empty()) {
      add_line(formatted("tbl: {} {}", table->title, thrown_text(dice, table->total)));
      return dice.clear();
    }
    Words totals;
    for (const DieStep& die : dice) totals.push_back(die.total);
    const std::string& purpose = dice.front().purpose;
    add_line(formatted("d: {} -> {}{}", thrown_text(dice, table ? table->total : ""),
                       row.empty() ? joined(totals, ", ") : row,
                       in_brackets({table && purpose.find('/') != std::string::npos
                                        ? table->title
                                        : (table || purpose.empty() ? "" : "for ") + purpose})));
    dice.clear();
  }

  void add_action(const JournalEntry& entry) {
    if (entry.kind != Kind::answer && !entry.starts_the_campaign()) add_line("@ " + spoken_command(entry.command));
    std::vector<DieStep> dice;
    for (const Event& event : entry.events) {
      if (event.voice == Voice::die) {
        DieStep die = die_step(event);
        if (!dice.empty() && dice.front().purpose != die.purpose) add_throw(dice);
        dice.push_back(std::move(die));
      } else if (event.voice == Voice::table) {
        add_throw(dice, table_step(event));
      } else {
        add_throw(dice);
        if (!lines_.ends_with(formatted("-> {}\n", event.text)))
          add_line((event.kind == answer_event_kind ? "@ " : "=> ") + tagged(event.text));
      }
    }
    add_throw(dice);
  }

  const LonelogHeader& header_;
  /// What the first tag of each person and thread says.
  std::map<Subject, std::string> details_;
  std::set<Subject> introduced_;
  std::set<Subject> in_this_scene_;
  std::string lines_;
};

}  // namespace

std::string journal_as_lonelog(const Journal& journal, const LonelogHeader& header) {
  Node front_matter = Node::map({{"title", header.title}});
  if (!header.ruleset.empty()) front_matter.add("ruleset", header.ruleset);
  if (!header.character.empty()) front_matter.add("pcs", header.character);
  std::string text =
      formatted("---\n{}---\n\n# {}\n", to_yaml(front_matter.add("tools", "starlane")), markdown_text(header.title));
  LonelogWriter writer(header);
  int number = 0;
  std::string last_title;
  for (const JournalScene& scene : scenes_of(journal)) {
    const auto stands = [](const JournalScene::Entry& one) {
      return !one.is_undone && one.entry.kind != JournalEntry::Kind::undo && one.entry.kind != JournalEntry::Kind::redo;
    };
    if (scene.opens_session) text += formatted("\n## Session {}\n", scene.session);
    if (std::ranges::none_of(scene.entries, stands)) continue;
    // A scene that goes on in the next session, or after a move that was taken back, keeps its number.
    if (std::exchange(last_title, scene.title) != scene.title) ++number;
    text += formatted("\n### S{} *{}*\n\n{}", number, markdown_text(scene.title),
                      markdown_fence(writer.scene_lines(scene)));
  }
  return text;
}

}  // namespace starlane

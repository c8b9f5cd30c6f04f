#include "cli/play/verbs.hpp"

#include <algorithm>

#include "cli/glossary.hpp"
#include "cli/play/story_words.hpp"
#include "engine/overrule.hpp"

namespace starlane::cli {
namespace {

/// Every move passes through this, so it does not try other spellings as `find_enum` would.
std::optional<CommonVerb> common_verb_called(std::string_view word) {
  for (const CommonVerb verb : every<CommonVerb>()) {
    if (id_of(verb) == word) return verb;
  }
  return std::nullopt;
}

bool is_a_verb(const Game& game, const std::string& word) {
  return common_verb_called(word) || verb_called(game, word) != nullptr;
}

Words help_topics(const Game& game) {
  Words topics = verb_names(game);
  topics.emplace_back("all");
  for (std::string& term : glossary_terms()) topics.push_back(std::move(term));
  return topics;
}

Words spelled_out_answer(const Play& play, Words typed) {
  const Question& question = *play.question();
  const bool is_one_word = typed.size() == 1 || (typed.size() == 2 && lower_case(typed.front()) == "answer");
  const auto number = is_one_word ? parse_integer(typed.back()) : std::nullopt;
  if (number && options_are_numbered(question) && *number >= 1 && *number <= std::ssize(question.options)) {
    return {"answer", question.options[static_cast<std::size_t>(*number - 1)].key};
  }
  const bool is_an_option = std::ranges::count(question.options, lower_case(joined(typed)), &Option::key) > 0;
  const std::string first = lower_case(typed.front());
  const Verb* verb = verb_called(play.game(), first);
  // No move is legal now, so free text that starts like one is still the answer. So is a name such as "Keep Faith".
  const bool starts_like_a_move = verb != nullptr ? verb->kind == Verb::Kind::move
                                                  : typed.size() > 1 && common_verb_called(first) >= CommonVerb::person;
  // A map is also a thing that a player may find.
  const bool reads_as_text =
      question.kind == Question::Kind::text && (starts_like_a_move || (verb == nullptr && first == "map"));
  if (is_an_option || reads_as_text || !is_a_verb(play.game(), first)) typed.insert(typed.begin(), "answer");
  return typed;
}

}  // namespace

std::optional<CommonVerb> common_verb_of(const Game& game, const Words& command) {
  const auto common = common_verb_called(command.front());
  const Verb* own = common >= CommonVerb::person ? verb_called(game, command.front()) : nullptr;
  // A game's own `tables` takes no words, so `tables show npc` is still the common one.
  return own == nullptr || (common == CommonVerb::tables && command.size() > 1) ? common : std::nullopt;
}

const std::vector<Verb>& common_verbs() {
  using enum Verb::Kind;
  using enum Parameter::Kind;
  using enum Parameter::Presence;
  const auto keys = [](const char* help) {
    return Parameter{.name = "keys", .kind = words, .presence = optional, .label = "[KEY=VALUE]...", .help = help};
  };
  static const std::vector<Verb> verbs{
      {"actions", "Every command that is legal now", {}, view},
      {"answer", "Answer the question that is waiting; the key alone will do", {{"key", text}}},
      {"undo",
       "Take back the last action, dice and all, or just its last answer",
       {{"what", choice, optional, {"answer"}}}},
      {"redo", "Make the action that was undone again"},
      {"set",
       "Change any value, as in 'set credits 50'; alone, list them",
       {{.name = "change", .kind = words, .presence = optional, .label = "KEY VALUE"}}},
      {"note", "Write in the journal", {{"text", text}}},
      {"roll", "Roll dice or a table, apart from the game's own dice", {{.name = "dice", .label = "DICE|TABLE"}}},
      {"ask", "Ask the oracle for a yes or no", {{"likelihood", word, optional}, {"question", text, optional}}},
      {"tables", "List the tables that mention the words, or 'tables show TABLE'", {{"word", words, optional}}, view},
      {"visit", "In a freeform game, see the port, and find a patron, a job and a rumour"},
      {"keep",
       "Keep the last thing that was rolled, as a person or a thread",
       {{"kind", choice, optional, {"person", "thread"}}, {"name", text, optional}}},
      {"person",
       "Add a person, or change one",
       {{"name", text}, keys("role, at, polity, wants, notes, secret, hidden or name; notes+=TEXT adds to the notes")}},
      {"thread",
       "Open a thread of the story, or change one; 'thread NAME +1' fills a segment of its clock",
       {{"name", text}, keys("clock (such as 0/6), at, polity, notes, secret, hidden or name")}},
      {"close",
       "End a thread",
       {{"thread", text}, {.name = "outcome", .kind = text, .presence = optional, .label = "outcome=TEXT"}}},
      {"counter",
       "Keep a number of your own: set it, add to it or take from it",
       {{"name", text}, {.name = "amount", .presence = optional, .label = "+N|-N|N"}}},
      {"forget", "Remove a person, a thread or a counter", {{"name", text}}},
      {"look", "Show a person, a thread or a place; alone, where you are", {{"thing", text, optional}}, view},
      {"map",
       "Draw the systems around you",
       {{.name = "hexes", .kind = integer, .presence = optional, .range = std::pair(1, 12)}},
       view},
      {"people", "Everyone that you know", {}, view},
      {"threads", "The threads that are open", {}, view},
      {"ledger", "Where the money came from and went", {{"extent", choice, optional, {"all"}}}, view},
      {"journal", "The campaign as Markdown, Lonelog or PDF; '--story' leaves out the routine", {}, view},
      {"new", "Start a campaign"},
      {"help",
       "List the commands, or explain a command or a term; 'help all' and 'help glossary' explain them all",
       {{.name = "topic", .kind = text, .presence = optional, .label = "VERB|TERM"}},
       view},
      {"quit", "Leave the game; everything is already saved", {}, view},
  };
  return verbs;
}

const Verb* verb_called(const Game& game, std::string_view name) {
  const auto found = std::ranges::find(game.verbs(), name, &Verb::name);
  return found == game.verbs().end() ? nullptr : &*found;
}

Words verb_names(const Game& game) {
  Words names = every_id<CommonVerb>();
  for (const Verb& verb : game.verbs()) {
    if (!has_word(names, verb.name)) names.push_back(verb.name);
  }
  return names;
}

bool options_are_numbered(const Question& question) {
  return question.kind != Question::Kind::number && std::ranges::none_of(question.options, [](const Option& option) {
           return parse_integer(option.key).has_value();
         });
}

std::vector<Move> menu_of(const Play& play) {
  constexpr std::size_t longest_menu = 20;
  std::vector<Move> moves = play.actions();
  const auto is_minor = [](const Move& move) { return move.minor; };
  if (!std::ranges::all_of(moves, is_minor)) std::erase_if(moves, is_minor);
  if (moves.size() > longest_menu) moves.erase(moves.begin() + longest_menu, moves.end());
  return moves;
}

Words next_words(const Play& play, const Words& before) {
  if (before == Words{"help"}) return help_topics(play.game());
  if (before == Words{"set"}) return words_of("dice " + settable_values(play.campaign().state()).bare);
  if (before == Words{"tables"}) return {"list", "show"};
  if (const auto common = before.empty() ? std::nullopt : common_verb_of(play.game(), before);
      common >= CommonVerb::person)
    return next_story_words(play, *common, {before.begin() + 1, before.end()});
  Words words = before.empty() ? verb_names(play.game()) : Words{};
  for (const Move& move : play.actions()) {
    if (before.empty() && play.question()) words.push_back(move.words.back());
    if (move.words.size() > before.size() && std::equal(before.begin(), before.end(), move.words.begin())) {
      words.push_back(move.words[before.size()]);
    }
  }
  const Verb* verb = before.empty() ? nullptr : verb_called(play.game(), before.front());
  if (verb == nullptr || verb->parameters.empty()) return words;
  const Parameter& next = verb->parameters[std::min(before.size(), verb->parameters.size()) - 1];
  if (!next.is_option()) return words.empty() && before.size() <= verb->parameters.size() ? next.choices : words;
  for (const Parameter& each : verb->parameters) {
    if (each.kind == Parameter::Kind::flag) words.push_back(each.name);
    if (each.is_option()) words.insert(words.end(), each.choices.begin(), each.choices.end());
  }
  return words;
}

Words spelled_out(const Play& play, Words typed) {
  if (play.question()) {
    typed = spelled_out_answer(play, std::move(typed));
  } else if (const auto number = typed.size() == 1 ? parse_integer(typed.front()) : std::nullopt) {
    const std::vector<Move> menu = menu_of(play);
    if (*number < 1 || *number > std::ssize(menu)) throw BadInput(formatted("the menu has no number {}", *number));
    return menu[static_cast<std::size_t>(*number - 1)].words;
  }
  typed.front() = lower_case(typed.front());
  if (!is_a_verb(play.game(), typed.front())) {
    throw BadInput(unknown_word("command", typed.front(), verb_names(play.game())) + " ('help' lists them)");
  }
  return typed;
}

Report help_report(const Game& game, const Words& topic) {
  const Words operands = topic == Words{"all"} ? Words{} : topic;
  Report report;
  Node listed_verbs = Node::list();
  Words names;
  const auto add_section = [&](std::string title, const std::vector<Verb>& verbs, std::optional<Verb::Kind> kind) {
    std::vector<Spans> rows;
    for (const Verb& verb : verbs) {
      if ((kind && verb.kind != *kind) || (!operands.empty() && lower_case(operands.front()) != verb.name)) continue;
      rows.push_back({{verb.usage(), Tone::strong}, capitalised(verb.summary)});
      for (const Parameter& each : verb.parameters) {
        if (!operands.empty() && !each.help.empty())
          rows.push_back({{"  " + each.usage(), Tone::accent}, each.description()});
      }
      listed_verbs.push(Node::map({{"command", verb.usage()}, {"summary", verb.summary}}));
      names.push_back(verb.name);
    }
    if (rows.empty()) return;
    report.page.heading(std::move(title));
    if (topic.empty()) {
      report.page.line(joined({names.end() - std::ssize(rows), names.end()}, ", "));
    } else {
      report.page.facts(std::move(rows));
    }
  };
  add_section(game.title + ": moves", game.verbs(), Verb::Kind::move);
  add_section(game.title + ": views", game.verbs(), Verb::Kind::view);
  std::vector<Verb> common = common_verbs();
  std::erase_if(common, [&](const Verb& verb) {
    const auto id = common_verb_of(game, {verb.name});
    return !id || (id == CommonVerb::visit && game.has_rules && operands.empty());
  });
  add_section("In every game", common, std::nullopt);
  auto term = operands.empty() ? std::nullopt : glossary_report(joined(operands));
  if (names.empty() && term) return std::move(*term);
  if (names.empty()) throw BadInput(unknown_word("command or term", joined(operands), help_topics(game)));
  if (term) report.page.gap().append(term->page);
  if (operands.empty()) {
    report.page.gap().line(
        {"'help VERB' explains a command, 'help all' every one, and 'help TERM' a word of the game. Tab completes, and "
         "; goes "
         "between commands. Add --explain to a move to see every die, or --dice 3,4 to give your own.",
         Tone::faint});
  }
  report.data.add("commands", std::move(listed_verbs));
  report.bare = joined(names, "\n");
  return report;
}

}  // namespace starlane::cli

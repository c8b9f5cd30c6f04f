#include <algorithm>

#include "cli/oracle/consultation.hpp"
#include "cli/oracle/dice_report.hpp"
#include "cli/oracle/table_input.hpp"
#include "cli/oracle/table_report.hpp"
#include "core/files.hpp"
#include "oracle/library.hpp"
#include "oracle/question.hpp"
#include "oracle/table_file.hpp"

namespace starlane::cli {
namespace {

constexpr int largest_roll_modifier = 1'000'000;

bool is_signed_number(std::string_view word) {
  return (word.starts_with('+') || word.starts_with('-')) && parse_integer(word);
}

/// Takes words such as `advantage` off the end, and gives them to `arguments` as the flags that they stand for.
Words without_spoken_flags(Words words, Arguments& arguments) {
  static const Words switches = words_of("odds advantage disadvantage helped hindered");
  if (words.size() > 1 && std::find(words.begin(), words.end(), "#") != words.end()) return words;
  const bool is_table = !words.empty() && !looks_like_dice(words.front());
  for (; words.size() > 1; words.pop_back()) {
    const std::string word = lower_case(words.back());
    if (std::find(switches.begin(), switches.end(), word) != switches.end()) {
      arguments.given[word];
    } else if (is_table && is_signed_number(word)) {
      arguments.given["mod"] = {word};
    } else {
      break;
    }
  }
  return words;
}

RollTerms roll_terms_of(const Arguments& arguments) {
  RollTerms terms{.modifier = arguments.number("mod", -largest_roll_modifier, largest_roll_modifier).value_or(0)};
  if (arguments.has("advantage") != arguments.has("disadvantage")) {
    terms.edge = arguments.has("advantage") ? Edge::advantage : Edge::disadvantage;
  }
  return terms;
}

int skill_die_sides(std::string_view typed) {
  const auto sides = parse_integer(replaced(replaced(lower_case(typed), "1d", ""), "d", ""));
  if (!sides || *sides < 4 || *sides > 12 || *sides % 2 != 0) {
    throw BadInput(formatted("a skill die is d4, d6, d8, d10 or d12, not '{}'", typed));
  }
  return static_cast<int>(*sides);
}

/// `words` are those after `skill`: `d8 crew d10 helped`.
SkillRoll skill_roll_of(const Words& words, const Arguments& arguments) {
  SkillRoll roll{.helped = arguments.has("helped"), .hindered = arguments.has("hindered")};
  if (const auto skill = arguments.text("skill")) roll.skill = skill_die_sides(*skill);
  for (const std::string& dice : arguments.all("crew")) {
    for (const std::string_view die : split(dice, ',')) roll.crew.push_back(skill_die_sides(die));
  }
  bool names_crew = false;
  for (const std::string& typed : words) {
    const std::string word = lower_case(typed);
    if (word == "crew") {
      names_crew = true;
    } else if (word == "helped" || word == "hindered") {
      (word == "helped" ? roll.helped : roll.hindered) = true;
    } else if (names_crew || roll.skill) {
      roll.crew.push_back(skill_die_sides(word));
    } else {
      roll.skill = skill_die_sides(word);
    }
  }
  return roll;
}

void refuse_skill_flags(const Arguments& arguments) {
  arguments.refuse({"skill", "crew", "helped", "hindered"}, "belongs to the skill roll, 'starlane roll skill'");
}

Consultation dice_consultation(Dice dice, const Arguments& arguments) {
  refuse_skill_flags(arguments);
  const RollTerms terms = roll_terms_of(arguments);
  std::string text = to_string(dice);
  if (terms.edge != Edge::none) text = formatted("{{{0},{0}}}k{1}1", text, terms.edge == Edge::advantage ? 'h' : 'l');
  if (terms.modifier != 0) text += formatted("{:+}", terms.modifier);
  if (terms.edge != Edge::none || terms.modifier != 0) dice.root = parse_dice(text).root;

  if (arguments.has("odds")) {
    return {.answer = [dice](Referee& /*referee*/, Format format) { return dice_odds_report(dice, format); },
            .rolls = false};
  }
  return {.answer = [dice](Referee& referee, Format format) { return dice_report(dice, referee, format); },
          .repetition = {.each = dice.repeats, .tells_nothing = true}};
}

Consultation table_consultation(ReadyTable ready, const Arguments& arguments) {
  const RollTerms terms = roll_terms_of(arguments);
  if (arguments.has("odds")) {
    return {.answer = [terms, table = std::move(ready.table)](
                          Referee& /*referee*/, Format format) { return table_odds_report(table, terms, format); },
            .rolls = false};
  }
  return {.answer = [terms, ready = std::move(ready)](Referee& referee, Format format) {
    return table_roll_report(ready, terms, referee, format);
  }};
}

/// Whether something that starts like dice, and is not, may yet be a table or a file: "5e-loot", "./2d6.md".
bool may_name_a_table(const std::string& typed, const Arguments& arguments) {
  if (file_and_table(typed) || is_table_extension(extension_of(split(typed, '#').front()))) return true;
  if (typed.starts_with('.') || typed.starts_with('/')) return typed.find('/') != std::string::npos;
  if (typed.find_first_of("+*!<>=(){}%") != std::string::npos || typed.ends_with('-')) return false;
  return TableLibrary(table_folders(arguments)).find(typed) != nullptr;
}

}  // namespace

std::vector<Flag> roll_flags() {
  return {
      odds_flag(),
      {.name = "mod", .value = "N", .help = "Add N to the roll"},
      {.name = "advantage", .help = "Roll twice and take the better"},
      {.name = "disadvantage", .help = "Roll twice and take the worse"},
      {.name = "skill", .value = "DIE", .help = "Skill roll: your own die, if not a d6"},
      {.name = "crew", .value = "DIE", .help = "Skill roll: a crew member's die", .repeats = true},
      {.name = "helped", .help = "Skill roll: add a d6"},
      {.name = "hindered", .help = "Skill roll: a d4 in place of your own die"},
  };
}

Consultation roll_consultation(const Words& words, Arguments arguments, const Rulebook& held) {
  const Words subject = without_spoken_flags(words, arguments);
  const std::string typed(trimmed(joined(subject)));
  if (typed.empty()) throw BadInput("roll what? Give dice such as 2d6, a table or a file");

  const std::string first = lower_case(subject.front());
  if (first == "skill" || first == skill_table_name) {
    ReadyTable ready = ready_table(arguments, std::string(skill_table_name), held);
    ready.table = with_dice(ready.table, skill_dice(skill_roll_of({subject.begin() + 1, subject.end()}, arguments)));
    return table_consultation(std::move(ready), arguments);
  }
  if (looks_like_dice(typed) && (find_dice(typed) || !may_name_a_table(typed, arguments))) {
    return dice_consultation(parse_dice(typed), arguments);
  }
  refuse_skill_flags(arguments);
  return table_consultation(ready_table(arguments, typed, held), arguments);
}

}  // namespace starlane::cli

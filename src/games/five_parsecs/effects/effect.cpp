#include "games/five_parsecs/effects/effect.hpp"

#include <algorithm>
#include <optional>

#include "games/five_parsecs/book/dice.hpp"

namespace starlane::five_parsecs {
namespace {

/// Any name will do, except for the two effects whose value has a form.
bool is_name_for(EffectKind kind, std::string_view text) {
  if (kind == EffectKind::score) return parse_score_change(text).has_value();
  return kind == EffectKind::remind ? parse_delay(text).has_value() : takes_name(kind);
}

std::string_view value_wanted_by(EffectKind kind) {
  if (kind == EffectKind::score) return "an ability and a change, such as 'savvy +1'";
  if (kind == EffectKind::remind) return "a number of turns and then some words";
  return takes_amount(kind) ? "a number or dice" : "yes or no";
}

bool needs_a_value(EffectKind kind) { return kind == EffectKind::score || kind == EffectKind::remind; }

bool is_amount(std::string_view text, SourceLocation location) {
  const auto number = parse_integer(text);
  if (number && (*number > max_amount || *number < -max_amount)) {
    throw BadInput(location,
                   formatted("{} is too much; an amount lies between -{} and {}", text, max_amount, max_amount));
  }
  return number || is_dice(text);
}

/// Makes an effect that was given no value. Rumors and jobs default to 1.
Effect bare_effect(EffectKind kind) { return {kind, kind == EffectKind::rumor || kind == EffectKind::job ? "1" : ""}; }

/// Parses the form "3 credits". A near miss such as "3 credtis" is an error, since it would otherwise be ignored.
std::optional<Effect> amount_first(const std::string& amount, const std::string& rest, SourceLocation location) {
  const auto kind = effect_named(rest);
  if (kind && takes_amount(*kind) && is_amount(amount, location)) return Effect{*kind, amount};
  if (kind || !parse_integer(amount)) return std::nullopt;
  const auto meant = closest_word(rest, {"credits", "rumors", "sick-bay"});
  if (meant) throw BadInput(location, formatted("unknown effect '{}'; did you mean '{} {}'?", rest, amount, *meant));
  return std::nullopt;
}

/// Parses "gain 2 credits" and "lose 2 credits". The second would otherwise be the loss of an item of that name.
std::optional<Effect> gain_or_loss(const Words& words, SourceLocation location) {
  if (words.size() != 3) return std::nullopt;
  const std::string verb = lower_case(words[0]);
  const bool is_loss = verb == "lose" || verb == "pay";
  const auto kind = effect_named(words[2]);
  if ((!is_loss && verb != "gain") || !kind || !takes_amount(*kind) || !is_amount(words[1], location))
    return std::nullopt;
  if (!is_loss) return Effect{*kind, words[1]};
  const auto number = parse_integer(words[1]);
  return Effect{*kind, number ? std::to_string(-std::abs(*number)) : formatted("-({})", words[1])};
}

std::optional<Effect> parse_effect(std::string_view phrase, SourceLocation location = {}) {
  const Words words = words_of(phrase);
  if (words.empty()) return std::nullopt;
  const std::string after_first = joined({words.begin() + 1, words.end()});
  if (const auto kind = effect_named(phrase); kind && !needs_a_value(*kind)) return bare_effect(*kind);
  if (words.size() == 1) return std::nullopt;
  if (auto effect = gain_or_loss(words, location)) return effect;

  if (const auto kind = effect_named(words.front()); kind && is_name_for(*kind, after_first))
    return Effect{*kind, after_first};
  const auto kind = effect_named(joined({words.begin(), words.end() - 1}));
  if (kind && takes_amount(*kind) && is_amount(words.back(), location)) return Effect{*kind, words.back()};
  return amount_first(words.front(), after_first, location);
}

void add_cell(EffectKind kind, const Node& cell, SourceLocation location, std::vector<Effect>& effects) {
  const std::string value = cell_text(cell);
  const std::string word = lower_case(value);
  if (word.empty() || word == "0" || word == "-" || word == "no" || word == "false") return;
  const bool is_ticked = word == "yes" || word == "true" || word == "x" || (word == "1" && !takes_amount(kind));
  if (is_ticked && !needs_a_value(kind)) {
    effects.push_back(bare_effect(kind));
  } else if (has_rolls(value) || is_name_for(kind, value) || (takes_amount(kind) && is_amount(value, location))) {
    effects.push_back({kind, value});
  } else {
    throw BadInput(location, formatted("{} must be {}, not '{}'", id_of(kind), value_wanted_by(kind), value));
  }
}

}  // namespace

std::optional<EffectKind> effect_named(std::string_view word) {
  const std::string key = replaced(slug(word), "rumour", "rumor");
  if (key == "sick") return EffectKind::sick_bay;
  if (const auto kind = find_enum<EffectKind>(key)) return kind;
  if (key.ends_with('s')) return find_enum<EffectKind>(key.substr(0, key.size() - 1));
  return find_enum<EffectKind>(key + "s");
}

Node Effect::to_node() const { return to_string(*this); }

Effect Effect::from_node(const Node& node) {
  const auto effect = parse_effect(node.as_text(), node.location());
  if (!effect) node.fail(formatted("'{}' is not an effect", node.as_text()));
  return *effect;
}

std::string to_string(const Effect& effect) {
  if (effect.value.empty()) return std::string(id_of(effect.kind));
  if (takes_amount(effect.kind)) return formatted("{} {}", replaced(effect.value, " ", ""), id_of(effect.kind));
  return formatted("{} {}", id_of(effect.kind), effect.value);
}

std::string_view meaning_of(EffectKind kind) {
  static constexpr EnumMap<EffectKind, std::string_view> meanings{{"Credits gained or lost",
                                                                   "XP gained",
                                                                   "Luck gained or lost",
                                                                   "A Rumor",
                                                                   "Turns in Sick Bay",
                                                                   "Hull Points mended or lost",
                                                                   "A change in the ship's debt",
                                                                   "A job offer",
                                                                   "Turns to do the job in",
                                                                   "An item",
                                                                   "A consumable item",
                                                                   "An item that needs repair",
                                                                   "An item of yours breaks",
                                                                   "An item of yours is lost",
                                                                   "A Patron",
                                                                   "A Rival",
                                                                   "A new crew member",
                                                                   "A change in a score",
                                                                   "A reminder, N turns from now",
                                                                   "Killed",
                                                                   "A Quest",
                                                                   "Invasion Evidence",
                                                                   "This world is invaded",
                                                                   "The ship is lost",
                                                                   "An Invasion Threat",
                                                                   "A One-time Contract",
                                                                   "The Patron is Persistent",
                                                                   "Caught: there will be a battle",
                                                                   "The world is free again",
                                                                   "The world is lost for good"}};
  return meanings[kind];
}

bool Outcome::has(EffectKind kind) const { return std::ranges::count(effects, kind, &Effect::kind) > 0; }

Outcome parse_outcome(std::string_view typed) {
  Outcome outcome;
  for (const std::string_view part : split(typed, ',')) {
    const std::string phrase = replaced(trimmed(part), "−", "-");
    if (phrase.empty()) continue;
    if (auto effect = parse_effect(phrase)) {
      outcome.effects.push_back(std::move(*effect));
    } else {
      outcome.words.push_back(phrase);
    }
  }
  return outcome;
}

std::vector<Effect> effects_spelt_in(std::string_view text) {
  try {
    Outcome outcome = parse_outcome(text);
    if (outcome.words.empty()) return std::move(outcome.effects);
    return {};
  } catch (const BadInput&) {
    return {};
  }
}

std::optional<ScoreChange> parse_score_change(std::string_view text) {
  Words words = words_of(text);
  if (words.size() != 2) return std::nullopt;
  if (parse_integer(words.front())) std::swap(words.front(), words.back());
  const auto ability = find_enum<Ability>(words.front());
  const auto amount = parse_integer(words.back());
  if (!ability || !amount || *amount < -max_amount || *amount > max_amount) return std::nullopt;
  return ScoreChange{*ability, static_cast<int>(*amount)};
}

Outcome with_score_changes(Outcome outcome) {
  Words others;
  for (const std::string& phrase : outcome.words) {
    // Without its sign, "speed 4" may as well be the new score as the change.
    if (parse_score_change(phrase) && phrase.find_first_of("+-") != std::string::npos) {
      outcome.effects.push_back({EffectKind::score, phrase});
    } else {
      others.push_back(phrase);
    }
  }
  outcome.words = std::move(others);
  return outcome;
}

std::optional<Delay> parse_delay(std::string_view text) {
  const Words words = words_of(text);
  const auto turns = words.size() > 1 ? parse_integer(words.front()) : std::nullopt;
  if (!turns || *turns < 1 || *turns > max_amount) return std::nullopt;
  return Delay{static_cast<int>(*turns), joined({words.begin() + 1, words.end()})};
}

std::string cell_text(const Node& cell) {
  const std::string_view text = cell.is_null() ? std::string_view() : trimmed(cell.as_text());
  const std::size_t point = text.find('.');
  const bool is_whole = point != std::string_view::npos && parse_integer(text.substr(0, point)) &&
                        text.find_first_not_of('0', point + 1) == std::string_view::npos;
  return std::string(is_whole ? text.substr(0, point) : text);
}

std::vector<Effect> effects_in(const Node& row) {
  std::vector<Effect> effects;
  for (const Node& cell : row.children()) {
    const auto kind = effect_named(cell.key());
    if (!kind) continue;
    const SourceLocation location = cell.location().line > 0 ? cell.location() : row.location();
    if (!cell.is_list()) add_cell(*kind, cell, location, effects);
    for (const Node& each : cell.children()) add_cell(*kind, each, location, effects);
  }
  return effects;
}

}  // namespace starlane::five_parsecs

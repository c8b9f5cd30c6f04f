#include "games/five_parsecs/state/details.hpp"

#include <algorithm>

#include "games/five_parsecs/state/roster.hpp"

namespace starlane::five_parsecs {
namespace {

Words score_keys() {
  Words keys = every_id<Ability>();
  keys.insert(keys.end(), {"xp", "sick-bay"});
  return keys;
}

void set_score(Member& member, std::string_view key, std::string_view value) {
  const auto number = parse_integer(value);
  if (!number || *number < 0 || *number > max_amount) {
    throw BadInput(formatted("{} needs a number from 0 to {}, not '{}'", key, max_amount, value));
  }
  const Words keys = score_keys();
  const std::string& which = keys[match_key(key, keys, "score")];
  const auto ability = find_enum<Ability>(which);
  int& other = which == "xp" ? member.xp : member.sick_bay;
  (ability ? member.scores[*ability] : other) = static_cast<int>(*number);
}

/// Removes a comma that only parts two details, and quotation marks round the whole.
std::string bare_value(std::string_view text) {
  text = trimmed(text);
  if (text.ends_with(',')) text.remove_suffix(1);
  const bool is_quoted = text.size() > 1 && text.front() == '"' && text.back() == '"';
  return std::string(is_quoted ? text.substr(1, text.size() - 2) : text);
}

std::string* text_called(Member& member, std::string_view key) {
  if (key == "name") return &member.name;
  if (key == "species") return &member.species;
  if (key == "class") return &member.character_class;
  return key == "notes" ? &member.notes : nullptr;
}

/// Takes the origin, the word `captain` and any score written as "savvy 1", and returns the other words.
std::string take_loose_details(Member& member, const Words& words) {
  Words rest;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string word = bare_value(words[index]);
    const std::string next = index + 1 < words.size() ? bare_value(words[index + 1]) : "";
    const bool follows_a_name = !rest.empty() || !member.name.empty();
    const auto origin = find_enum<Origin>(word);
    if (origin && origin != Origin::other) {
      member.origin = *origin;
    } else if (follows_a_name && word == "captain") {
      member.is_captain = true;
    } else if (follows_a_name && has_word(score_keys(), slug(word)) && parse_integer(next)) {
      set_score(member, word, next);
      ++index;
    } else {
      rest.push_back(words[index]);
    }
  }
  const std::string text = joined(rest);
  return text.ends_with(',') ? text.substr(0, text.size() - 1) : text;
}

[[noreturn]] void refuse_stray_words(std::string_view words) {
  throw BadInput(
      formatted("'{}' is neither part of the name nor a score; put species=, class= or notes= before it, "
                "or name= before the whole name",
                words));
}

void take_name(Member& member, const Words& words) {
  const std::string name = take_loose_details(member, words);
  if (name.empty()) return;
  if (!member.name.empty()) refuse_stray_words(name);
  member.name = name;
}

void take_detail(Member& member, const Detail& detail) {
  Words words = words_of(detail.value);
  std::string* text = text_called(member, detail.key);
  if (text == nullptr) {
    set_score(member, detail.key, words.empty() ? "" : bare_value(words.front()));
    take_name(member, {words.begin() + 1, words.end()});
    return;
  }
  if (words.size() > 1 && words.back() == "captain" && detail.key != "notes" && detail.key != "name") {
    member.is_captain = true;
    words.pop_back();
  }
  *text = bare_value(joined(words));
  if (detail.key == "species") member.origin = find_enum<Origin>(*text).value_or(member.origin);
}

}  // namespace

NameAndDetails parse_details(std::string_view text) {
  NameAndDetails parsed;
  for (const std::string& word : words_of(text)) {
    const std::size_t equals = word.find('=');
    const std::string key = equals == std::string::npos ? "" : slug(word.substr(0, equals));
    if (!key.empty()) {
      parsed.details.push_back({key, word.substr(equals + 1)});
      continue;
    }
    std::string& open = parsed.details.empty() ? parsed.name : parsed.details.back().value;
    open += open.empty() ? word : " " + word;
  }
  for (Detail& detail : parsed.details) detail.value = bare_value(detail.value);
  return parsed;
}

Member parse_member(std::string_view text, Member member) {
  const NameAndDetails parsed = parse_details(text);
  take_name(member, words_of(parsed.name));
  for (const Detail& detail : parsed.details) take_detail(member, detail);
  return member;
}

std::string stray_words_in(std::string_view name) {
  const Words words = words_of(name);
  const auto is_lower = [](const std::string& word) { return word.front() >= 'a' && word.front() <= 'z'; };
  if (words.empty() || is_lower(words.front())) return {};
  return joined({std::find_if_not(words.rbegin(), words.rend(), is_lower).base(), words.end()});
}

Member parse_recruit(const State& state, std::string_view text) {
  Member member = parse_member(text);
  const std::string stray = stray_words_in(member.name);
  if (state.is_quick() && !stray.empty() && !parse_details(text).name.empty()) refuse_stray_words(stray);
  return member;
}

Weapon with_details(Weapon weapon, const std::vector<Detail>& details) {
  for (const Detail& detail : details)
    weapon.details[parse_enum<WeaponDetail>(detail.key, "detail of a weapon")] = detail.value;
  return weapon;
}

std::string describe(const Weapon& weapon) {
  Words parts;
  for (const WeaponDetail detail : every<WeaponDetail>()) {
    if (!weapon.details[detail].empty()) parts.push_back(formatted("{} {}", id_of(detail), weapon.details[detail]));
  }
  return joined(parts, ", ");
}

}  // namespace starlane::five_parsecs

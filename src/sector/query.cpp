#include "sector/query.hpp"

#include <algorithm>

namespace starlane {
namespace {

constexpr std::string_view condition_signs = "=!<>~";

/// The id of a polity that is defined or that some system has; empty for "none".
std::string polity_meant(const Region& region, std::string_view typed) {
  if (const auto polity = region.find_polity(typed)) return polity->text;
  const std::string wanted = folded(typed);
  if (wanted.empty() || wanted == "none") return {};
  for (const System& system : region.systems) {
    if (system.polity && folded(system.polity->text) == wanted) return system.polity->text;
  }
  throw BadInput(unknown_word("polity", typed, region.polity_ids()));
}

/// "CAS-C", which matches one sector's subsector, where "C" would match in every sector.
std::string full_subsector_value(const Sector& sector, int number) {
  return formatted("{}-{}", sector.code, subsector_letter(number));
}

/// Splits at "and" only where a condition follows, so that a name may hold the word.
Words conditions_in(std::string_view text) {
  const std::string plain =
      replaced(replaced(replaced(replaced(text, "≥", ">="), "≤", "<="), "≠", "!="), "&&", " and ");
  Words conditions{""};
  const Words words = words_of(plain);
  for (auto word = words.begin(); word != words.end(); ++word) {
    const std::string ahead = joined({word + 1, word + std::min<std::ptrdiff_t>(3, words.end() - word)});
    const bool joins_two = ahead.find_first_of(condition_signs) != std::string::npos;
    if (joins_two && lower_case(*word) == "or") {
      throw BadInput(
          formatted("'{}': conditions cannot be joined by 'or'; for a choice of values, write rx=T,B", text));
    }
    if (joins_two && lower_case(*word) == "and") {
      conditions.emplace_back();
    } else {
      conditions.back() += (conditions.back().empty() ? "" : " ") + *word;
    }
  }
  return conditions;
}

/// What a feature, a person or a thread may be called in a condition.
Words names_of_trait(const Region& region, Trait trait) {
  Words names;
  const auto add_names = [&](const auto& items) {
    for (const auto& item : items) names.push_back(item.name);
  };
  if (trait == Trait::person) add_names(region.people);
  if (trait == Trait::thread) add_names(region.threads);
  if (trait == Trait::feature) {
    names = every_id<FeatureKind>();
    add_names(region.features);
  }
  return names;
}

/// The words by which a condition finds a system's secret, or what is at the system. Other traits have none.
std::optional<Words> words_of_trait(const System& system, const HexSetting& here, Trait trait) {
  Words words;
  switch (trait) {
    case Trait::secret: return system.secret.empty() ? words : Words{system.secret};
    case Trait::capital:
      for (const Polity* polity : here.capital_of) words.push_back(polity->id.text);
      return words;
    case Trait::feature:
      for (const MapFeature* one : here.features) words.insert(words.end(), {one->name, std::string(id_of(one->kind))});
      return words;
    case Trait::person:
      for (const Person* person : here.people) words.push_back(person->name);
      return words;
    case Trait::thread:
      for (const Thread* thread : here.threads) words.push_back(thread->name);
      return words;
    default: return std::nullopt;
  }
}

}  // namespace

Query::Query(const Region& region, std::optional<Hex> centre) : region_(region), centre_(centre), setting_(region) {
  for (const Route& route : region.routes) {
    ++route_counts_[route.from];
    ++route_counts_[route.to];
  }
}

Words Query::keys() {
  Words all = every_id<Field>();
  for (std::string& trait : every_id<Trait>()) all.push_back(std::move(trait));
  return all;
}

Query::Value Query::value_of_code(Field field, char code) {
  if (code == '?') return std::monostate{};
  return is_numeric(field) ? Value(code - '0') : Value(lower_case(std::string(1, code)));
}

Query::Key Query::parse_key(std::string_view typed) const {
  if (const auto field = find_field(typed)) return *field;
  const auto trait = find_system_key(typed) == SystemKey::sep ? Trait::sep : find_enum<Trait>(typed);
  if (!trait) throw BadInput(unknown_word("field", typed, keys()));
  if (*trait == Trait::distance && !centre_) throw BadInput("'distance' needs --near SYSTEM to measure from");
  return *trait;
}

Query::Value Query::parse_value(Key key, Test test, std::string_view typed) const {
  if (const auto* field = std::get_if<Field>(&key)) {
    const auto number = parse_integer(typed);
    if (is_numeric(*field) && number) return static_cast<int>(std::clamp<std::int64_t>(*number, -1, 6));
    return value_of_code(*field, parse_code(*field, typed));
  }
  switch (std::get<Trait>(key)) {
    case Trait::routes:
    case Trait::distance: {
      const auto number = parse_integer(typed);
      if (!number) throw BadInput(formatted("{} is a whole number, not '{}'", id_of(std::get<Trait>(key)), typed));
      return static_cast<int>(std::clamp<std::int64_t>(*number, -1, 10'000'000));
    }
    case Trait::subsector: {
      if (typed.size() < 2) return lower_case(std::string(1, subsector_letter(parse_subsector(typed))));
      const Subsector found = find_subsector(region_, typed);
      return full_subsector_value(found.sector, found.number);
    }
    case Trait::hidden:
    case Trait::pinned: return static_cast<int>(Node(typed).as_bool());
    case Trait::knowledge:
      if (test == Test::contains) throw BadInput("knowledge is compared with = or !=, as in knowledge=charted");
      return static_cast<int>(parse_enum<Knowledge>(typed, "knowledge"));
    case Trait::secret:
    case Trait::capital:
    case Trait::feature:
    case Trait::person:
    case Trait::thread:
      return test == Test::contains ? Value(folded(typed)) : parse_setting_value(std::get<Trait>(key), typed);
    case Trait::sector: return folded(test == Test::contains ? typed : find_sector(region_, typed).code);
    case Trait::polity: return folded(test == Test::contains ? typed : polity_meant(region_, typed));
    default: return folded(typed);
  }
}

/// `true` and `false` ask whether the system has any, unless something is called that.
Query::Value Query::parse_setting_value(Trait trait, std::string_view typed) const {
  std::string wanted = folded(typed);
  const Words names = names_of_trait(region_, trait);
  if (std::ranges::count(names, wanted, folded) > 0) return wanted;
  if (has_word({"true", "yes", "any"}, wanted)) return 1;
  if (has_word({"false", "no", "none", ""}, wanted)) return 0;
  if (trait == Trait::secret) return wanted;
  if (trait == Trait::capital) return folded(polity_meant(region_, typed));
  throw BadInput(unknown_word(id_of(trait), typed, names));
}

Query::Condition Query::parse_condition(std::string_view text) const {
  constexpr std::array<std::pair<std::string_view, Test>, 9> tests{{
      {"==", Test::equal},
      {"!=", Test::unequal},
      {"<>", Test::unequal},
      {"<=", Test::at_most},
      {">=", Test::at_least},
      {"=", Test::equal},
      {"<", Test::less},
      {">", Test::greater},
      {"~", Test::contains},
  }};
  const std::size_t start = std::min(text.find_first_of(condition_signs), text.size());
  const std::size_t end = std::min(text.find_first_not_of(condition_signs, start), text.size());
  const auto is_typed = [&](const auto& test) { return text.substr(start).starts_with(test.first); };
  const auto* const test = std::ranges::find_if(tests, is_typed);
  if (test == tests.end() || start == 0) {
    throw BadInput(formatted(
        "'{}' is not a condition such as 'pp>=3'; quote it, or the shell treats > and < as redirections", text));
  }
  Condition condition{parse_key(trimmed(text.substr(0, start))), test->second, {}};
  const auto* field = std::get_if<Field>(&condition.key);
  const bool is_number = field != nullptr ? is_numeric(*field) : std::get<Trait>(condition.key) >= Trait::routes;
  const bool is_ordering = condition.test >= Test::less && condition.test <= Test::at_least;
  if (is_number && end != start + test->first.size()) {
    throw BadInput(formatted("'{}' has no such comparison; use =, !=, <, <=, > or >=", text));
  }
  if (is_number ? condition.test == Test::contains : is_ordering) {
    throw BadInput(formatted("'{}': < and > work only on numbers, and ~ only on text", text));
  }
  const std::string_view values = trimmed(text.substr(start + test->first.size()));
  for (const std::string_view value : is_ordering ? std::vector{values} : split(values, ',')) {
    condition.values.push_back(parse_value(condition.key, condition.test, trimmed(value)));
  }
  if (is_ordering && std::holds_alternative<std::monostate>(condition.values.front())) {
    throw BadInput(formatted("'{}': an unknown value is neither less nor greater; use = or !=", text));
  }
  return condition;
}

void Query::where(std::string_view text) {
  for (const std::string& condition : conditions_in(text)) conditions_.push_back(parse_condition(condition));
}

void Query::sort_by(std::string_view text) {
  for (std::string_view key : split(text, ',')) {
    key = trimmed(key);
    const bool descending = key.starts_with('-') || key.ends_with(":desc");
    if (key.starts_with('-')) key.remove_prefix(1);
    if (key.ends_with(":desc") || key.ends_with(":asc")) key = key.substr(0, key.rfind(':'));
    orders_.push_back({parse_key(key), descending});
  }
}

Query::Value Query::value_for(const System& system, Key key) const {
  if (const auto* field = std::get_if<Field>(&key)) return value_of_code(*field, code_of(system.profile, *field));
  switch (std::get<Trait>(key)) {
    case Trait::id: return folded(to_string(region_.id_at(system.hex)));
    case Trait::name: return folded(system.name);
    case Trait::sep: return lower_case(to_string(system.profile));
    case Trait::polity: return system.polity ? folded(system.polity->text) : "";
    case Trait::sector: return folded(region_.sector_at(system.hex)->code);
    case Trait::subsector: return lower_case(std::string(1, subsector_letter(region_.grid().subsector_of(system.hex))));
    case Trait::notes: return folded(system.notes);
    case Trait::hidden: return static_cast<int>(system.hidden.any());
    case Trait::routes: return route_counts_.contains(system.hex) ? route_counts_.at(system.hex) : 0;
    case Trait::knowledge: return static_cast<int>(system.knowledge);
    case Trait::pinned: return static_cast<int>(system.pinned);
    default: return distance(*centre_, system.hex);
  }
}

std::vector<Query::Value> Query::values_for(const System& system, Key key) const {
  const auto* trait = std::get_if<Trait>(&key);
  const auto words = trait != nullptr ? words_of_trait(system, setting_.at(system.hex), *trait) : std::nullopt;
  if (!words) return {value_for(system, key)};
  std::vector<Value> values;
  for (const std::string& word : *words) values.emplace_back(folded(word));
  values.emplace_back(static_cast<int>(!words->empty()));
  return values;
}

bool Query::holds(const Condition& condition, const System& system) const {
  const std::vector<Value> values = values_for(system, condition.key);
  const Value& value = values.front();
  const auto lists = [&](const Value& one) { return std::ranges::count(condition.values, one) > 0; };
  const bool is_listed =
      std::ranges::any_of(values, lists) ||
      (condition.key == Key(Trait::subsector) &&
       lists(full_subsector_value(*region_.sector_at(system.hex), region_.grid().subsector_of(system.hex))));
  if (std::holds_alternative<std::monostate>(value)) return is_listed && condition.test == Test::equal;
  switch (condition.test) {
    case Test::equal: return is_listed;
    case Test::unequal: return !is_listed;
    case Test::less: return value < condition.values.front();
    case Test::at_most: return value <= condition.values.front();
    case Test::greater: return value > condition.values.front();
    case Test::at_least: return value >= condition.values.front();
    case Test::contains: break;
  }
  return std::ranges::any_of(condition.values, [&](const Value& part) {
    const auto* wanted = std::get_if<std::string>(&part);
    return wanted != nullptr && std::ranges::any_of(values, [&](const Value& one) {
             const auto* text = std::get_if<std::string>(&one);
             return text != nullptr && text->find(*wanted) != std::string::npos;
           });
  });
}

std::vector<const System*> Query::run() const {
  std::vector<const System*> systems;
  for (const System& system : region_.systems) {
    if (std::ranges::all_of(conditions_, [&](const Condition& one) { return holds(one, system); }))
      systems.push_back(&system);
  }
  // Sorting by the last key first lets each stable sort break the ties of the next.
  for (const auto& order : std::vector(orders_.rbegin(), orders_.rend())) {
    std::vector<std::pair<Value, const System*>> keyed;
    for (const System* system : systems) keyed.emplace_back(std::move(values_for(*system, order.key).front()), system);
    std::ranges::stable_sort(keyed, [&](const auto& one, const auto& other) {
      return order.descending ? other.first < one.first : one.first < other.first;
    });
    std::ranges::transform(keyed, systems.begin(), [](const auto& entry) { return entry.second; });
  }
  return systems;
}

}  // namespace starlane

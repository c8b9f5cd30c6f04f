#include "sector/imported/conversion.hpp"

#include <algorithm>

#include "document/read.hpp"
#include "sector/imported/uwp.hpp"

namespace starlane {
namespace {

Conversion read_conversion(const Node& table) {
  Conversion conversion{.terrain = TraitRules(table["terrain"]), .technology = TraitRules(table["technology"])};
  for (const Node& rules : table["profile"].entries())
    conversion.profile[parse_enum<Field>(rules.key(), "field", rules.location())] = TraitRules(rules);
  return conversion;
}

const Node& swn_table() {
  static const Node table = read_builtin("tables/imported/swn.yaml");
  return table;
}

/// The trait that an attribute gives, if the table has values for it.
std::optional<WorldTrait> trait_of_attribute(const std::string& name) {
  if (name == "techLevel") return WorldTrait::tech;
  return swn_table()["values"].find(name) != nullptr ? find_enum<WorldTrait>(name) : std::nullopt;
}

/// An export has either the site's key for a value, or its label.
std::optional<std::string> swn_value(WorldTrait trait, std::string_view text) {
  const std::string word = swn_word(text);
  for (const Node& value : swn_table()["values"][id_of(trait)].entries()) {
    if (word == value.key() || word.starts_with(value.as_text())) return value.key();
  }
  return std::nullopt;
}

void for_each_attribute(const SwnEntity& entity, const auto& visit) {
  for (const auto* texts : {&entity.attributes, &entity.secrets}) {
    for (const NamedText& attribute : *texts) visit(attribute);
  }
}

}  // namespace

std::string swn_word(std::string_view text) {
  std::string word = lower_case(text);
  std::erase_if(word, [](char one) {
    return (one < 'a' || one > 'z') && (one < '0' || one > '9') && static_cast<unsigned char>(one) < 0x80U;
  });
  return word;
}

WorldTraits traits_of(const TravellerWorld& world) {
  WorldTraits traits;
  const auto add = [&](WorldTrait trait, std::optional<int> value) {
    if (value) traits[trait].emplace_back(1, digit_of(value));
  };
  const Uwp uwp = uwp_of(world);
  if (uwp.port) traits[WorldTrait::port].emplace_back(1, *uwp.port);
  add(WorldTrait::size, uwp.size);
  add(WorldTrait::atmosphere, uwp.atmosphere);
  add(WorldTrait::water, uwp.water);
  add(WorldTrait::population, uwp.population);
  add(WorldTrait::government, uwp.government);
  add(WorldTrait::law, uwp.law);
  add(WorldTrait::tech, uwp.tech);
  if (const auto belts = pbg_of(world).belts; belts > 0) add(WorldTrait::belts, belts);
  for (const char base : given_text(world, TravellerField::bases)) traits[WorldTrait::bases].emplace_back(1, base);
  if (const std::string_view zone = given_text(world, TravellerField::zone); !zone.empty())
    traits[WorldTrait::zone].push_back(upper_case(zone.substr(0, is_plain_ascii(zone) ? 1 : zone.size())));
  traits[WorldTrait::remarks] = remarks_of(world);
  for (std::string& remark : traits[WorldTrait::remarks]) remark = remark_code(remark);
  return traits;
}

WorldTraits traits_of(const SwnEntity& entity) {
  WorldTraits traits;
  for_each_attribute(entity, [&](const NamedText& attribute) {
    if (attribute.name == "tags") {
      for (const std::string_view tag : split(attribute.text, ',')) traits[WorldTrait::tags].push_back(swn_word(tag));
    } else if (const auto trait = trait_of_attribute(attribute.name)) {
      if (const auto value = swn_value(*trait, attribute.text)) traits[*trait].push_back(*value);
    }
  });
  return traits;
}

WorldTraits traits_of(const SwnSystem& system) {
  std::optional<WorldTraits> chief;
  Words tags;
  Words kinds;
  const auto people = [](const WorldTraits& traits) { return swn_conversion().profile[Field::pp].result_for(traits); };
  for (const SwnEntity& entity : system.entities) {
    WorldTraits own = traits_of(entity);
    tags.insert(tags.end(), own[WorldTrait::tags].begin(), own[WorldTrait::tags].end());
    kinds.emplace_back(id_of(entity.kind));
    if (entity.kind > SwnKind::moon && entity.kind != SwnKind::orbital_ruin) kinds.emplace_back("crewed");
    if (entity.kind == SwnKind::planet && (!chief || people(own) > people(*chief))) chief = std::move(own);
  }
  if (!chief && has_word(kinds, "crewed")) kinds.emplace_back("only-crewed");
  if (!chief) kinds.emplace_back("no-planet");
  WorldTraits traits = std::move(chief).value_or(WorldTraits{});
  traits[WorldTrait::tags] = std::move(tags);
  traits[WorldTrait::entities] = std::move(kinds);
  return traits;
}

Words unknown_attributes_of(const SwnEntity& entity) {
  Words unknown;
  for_each_attribute(entity, [&](const NamedText& attribute) {
    const auto trait = trait_of_attribute(attribute.name);
    if (trait && !swn_value(*trait, attribute.text))
      unknown.push_back(formatted("{} '{}'", attribute.name, shortened(attribute.text, 40)));
  });
  return unknown;
}

TraitRules::TraitRules(const Node& list) {
  for (const Node& item : list.items()) {
    Rule& rule = rules_.emplace_back(Rule{item["is"].as_text()});
    for (const Node& entry : item.entries()) {
      if (entry.key() == "is") continue;
      rule.conditions.push_back({parse_enum<WorldTrait>(entry.key(), "trait", entry.location()),
                                 entry.as_text() == "any" ? Words{} : words_of(entry.as_text())});
    }
  }
}

bool TraitRules::Rule::is_met_by(const WorldTraits& traits) const {
  return std::ranges::all_of(conditions, [&](const Condition& condition) {
    return std::ranges::any_of(traits[condition.trait], [&](const std::string& word) {
      return condition.choices.empty() || has_word(condition.choices, word);
    });
  });
}

std::optional<std::string_view> TraitRules::result_for(const WorldTraits& traits) const {
  for (const Rule& rule : rules_) {
    if (rule.is_met_by(traits)) return rule.result;
  }
  return std::nullopt;
}

Words TraitRules::every_result_for(const WorldTraits& traits) const {
  Words results;
  for (const Rule& rule : rules_) {
    if (rule.is_met_by(traits)) results.push_back(rule.result);
  }
  return results;
}

const Conversion& traveller_conversion() {
  static const Conversion conversion = read_conversion(read_builtin("tables/imported/traveller.yaml"));
  return conversion;
}

const Conversion& swn_conversion() {
  static const Conversion conversion = read_conversion(swn_table());
  return conversion;
}

}  // namespace starlane

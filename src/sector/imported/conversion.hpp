#pragma once

#include <optional>
#include <vector>

#include "document/node.hpp"
#include "sector/imported/imported_world.hpp"

// The tables in tables/imported, which say what an imported world's own data means in starlane's terms.

namespace starlane {

/// What a rule can ask about a world.
enum class WorldTrait {
  port,
  size,
  atmosphere,
  water,
  population,
  government,
  law,
  tech,
  bases,
  remarks,
  zone,
  belts,
  temperature,
  biosphere,
  tags,
  entities
};
constexpr auto enum_ids(WorldTrait /*tag*/) {
  return ids("port", "size", "atmosphere", "water", "population", "government", "law", "tech", "bases", "remarks",
             "zone", "belts", "temperature", "biosphere", "tags", "entities");
}

/// A trait that is not known has no words.
using WorldTraits = EnumMap<WorldTrait, Words>;

WorldTraits traits_of(const TravellerWorld& world);
/// The entity's own attributes, secret or not.
WorldTraits traits_of(const SwnEntity& entity);
/// The attributes of the planet with the most people, and the tags and kinds of every entity.
WorldTraits traits_of(const SwnSystem& system);
/// The attributes that have a value which the table does not list, as when the export is not in English.
Words unknown_attributes_of(const SwnEntity& entity);
/// Only the letters and digits, in lower case, so that "Civil War" and "civilWar" are the same word.
std::string swn_word(std::string_view text);

/// A list of rules, each of which gives a result to the worlds that meet all its conditions.
class TraitRules {
 public:
  TraitRules() = default;
  explicit TraitRules(const Node& list);

  /// The result of the first rule that the world meets.
  std::optional<std::string_view> result_for(const WorldTraits& traits) const;
  Words every_result_for(const WorldTraits& traits) const;

 private:
  struct Condition {
    WorldTrait trait;
    /// With none of these, any known value will do.
    Words choices;
  };
  struct Rule {
    std::string result;
    std::vector<Condition> conditions;

    bool is_met_by(const WorldTraits& traits) const;
  };

  std::vector<Rule> rules_;
};

struct Conversion {
  /// Ni and Nr have no rules, since they follow from the other fields.
  EnumMap<Field, TraitRules> profile;
  TraitRules terrain;
  TraitRules technology;
};

const Conversion& traveller_conversion();
const Conversion& swn_conversion();

}  // namespace starlane

#include "generators/detail/prose_writer.hpp"

#include <algorithm>

#include "generators/detail/facts.hpp"
#include "generators/detail/surroundings.hpp"
#include "generators/detail/tables.hpp"

namespace starlane::system_detail {
namespace {

constexpr int likely_encounters = 3;
constexpr int farthest_port = 6;

struct Prose {
  Phrasebook survival_works{"survival-works"};
  Phrasebook approach{"approach"};
  Phrasebook hazards{"hazards"};
  Phrasebook encounters{"encounters"};
  Phrasebook capitals{"capitals"};
  Phrasebook skies{"skies"};
};

/// Few systems are at war, so these are read apart from the rest.
struct WarProse {
  Phrasebook tension{"war-tension"};
  Phrasebook approach{"war-approach"};
  Phrasebook encounters{"war-encounters"};
  Phrasebook hooks{"war-hooks"};
};

const WarProse& war_prose() {
  static const WarProse read;
  return read;
}

const Prose& prose() {
  static const Prose read;
  return read;
}

std::string without_article(const std::string& place) { return place.starts_with("the ") ? place.substr(4) : place; }

Feature feature_from(Field field, Passage passage) {
  return {field, passage["id"], passage["name"], without_article(passage["at"]), passage["text"]};
}

std::optional<Hex> nearest_open_port(const Region& region, Hex from) {
  std::optional<Hex> nearest;
  for (const Hex hex : hexes_within(from, farthest_port)) {
    const System* system = region.system_at(hex);
    if (system == nullptr || !system->profile.is_open()) continue;
    if (!nearest || distance(from, hex) < distance(from, *nearest)) nearest = hex;
  }
  return nearest;
}

}  // namespace

ProseWriter::ProseWriter(const Region* region, const System& system, PickSeed detail_seed, PlaceNames& names)
    : region_(region), system_(system), pick_seed_(detail_seed.with("story")), base_facts_{system.profile} {
  const Seed seed = pick_seed_.sector.with(pick_seed_.position);
  base_facts_.add("system", region != nullptr && !system.name.empty() ? system.name : "the system");
  base_facts_.add("ruler", region && system.polity ? polity_in_prose(*region, *system.polity) : "the government");
  for (const std::string_view part : {"person", "ship", "company", "faction"}) {
    base_facts_.add(part, names.from_pattern(part, seed.with(part)));
  }
  base_facts_.add("other_faction", names.from_pattern("faction", seed.with("other faction")));
  if (region == nullptr) return;
  routes_ = region->routes_from(system.hex);
  reserved_ = story_reservations(*region, system.hex, detail_seed.sector);
  add_surroundings(base_facts_, *region, system);
  if (!base_facts_.has("war")) return;
  for (const System* other : at_war_in_subsector(*region, system.hex)) {
    Claim& claim = at_war_.emplace_back(
        Claim{id_order_of(region->grid().within_sector(other->hex)), expected_facts(other->profile)});
    for (const std::string_view fact : {"war", "enemy"}) claim.facts.add(fact);
  }
}

Passage ProseWriter::pick_story(StoryPart part, const Facts& facts) const {
  static const Reservations none;
  return phrasebook_of(part).pick(facts, pick_seed_.with(id_of(part)), reserved_ ? reserved_->of(part) : none);
}

/// Wars come and go, so their entries are shared out among the systems that are at war now.
Passage ProseWriter::pick_for_war(const Phrasebook& phrasebook, const Facts& facts) const {
  const PickSeed pick_seed = pick_seed_.with("war");
  return phrasebook.pick(facts, pick_seed, phrasebook.reserve(at_war_, pick_seed.sector));
}

void ProseWriter::add_war(SystemDetail& detail) const {
  if (at_war_.empty()) return;
  Passage passage = pick_for_war(war_prose().tension, facts_of(detail));
  if (passage.empty()) return;
  const auto place = std::ranges::find(detail.features, Field::dx, &Feature::shows);
  detail.features.insert(place, feature_from(Field::tn, std::move(passage)));
}

void ProseWriter::add_features(SystemDetail& detail) const {
  Facts facts = base_facts_;
  add_places(facts, detail);
  for (const auto& [field, part] : feature_parts) {
    Passage passage;
    if (field == Field::pw && facts.has("realm")) passage = prose().capitals.pick(facts, pick_seed_.with("capital"));
    if (field == Field::tn && !at_war_.empty()) passage = pick_for_war(war_prose().tension, facts);
    if (passage.empty()) passage = pick_story(part, facts);
    if (passage.empty()) continue;
    detail.features.push_back(feature_from(field, std::move(passage)));
    add_feature(facts, detail.features.back());
  }
  if (!system_.profile.knows(Field::hz) || system_.profile.hazard < constants().deadly_hazard) return;
  for (Site& site : detail.sites) {
    if (site.population > 0)
      site.survival_works = prose().survival_works.pick(facts, pick_seed_.with(site.name))["text"];
  }
}

Facts ProseWriter::facts_of(const SystemDetail& detail) const {
  Facts facts = base_facts_;
  add_places(facts, detail);
  for (const Feature& feature : detail.features) add_feature(facts, feature);
  if (region_ != nullptr) add_neighbours(facts, *region_, system_, routes_);
  return facts;
}

std::string ProseWriter::routes() const {
  if (region_ == nullptr) return {};
  Words links;
  for (const Route& route : routes_) {
    const std::string by = route.name.empty() ? "" : ", by " + name_in_prose(route.name);
    links.push_back(formatted("{} ({}{})", region_->name_at(route.to), id_of(route.tier), by));
  }
  if (!links.empty()) return formatted("To {}.", listed(links));
  const auto port = nearest_open_port(*region_, system_.hex);
  if (!port) return formatted("None is charted, nor is any open port within {} hexes.", farthest_port);
  return formatted("None is charted. The nearest open port is {}, {} away.", region_->name_at(*port),
                   counted(distance(system_.hex, *port), "hex", "hexes"));
}

std::string ProseWriter::approach(const Facts& facts) const {
  Words sentences{prose().approach.pick(facts, pick_seed_.with("approach"))["text"]};
  // A system can be both in a nebula and beside a rift, so each is asked for alone.
  for (const std::string_view kind : {"nebula", "rift"}) {
    if (!facts.has(kind)) continue;
    Facts sky{facts.profile};
    sky.add(kind, facts.known.find(kind)->second.front());
    sentences.push_back(prose().skies.pick(sky, pick_seed_.with(kind))["text"]);
  }
  if (!at_war_.empty()) sentences.push_back(pick_for_war(war_prose().approach, facts)["text"]);
  std::erase(sentences, "");
  return joined(sentences, " ");
}

std::string ProseWriter::encounters(const Facts& facts) const {
  Words met;
  if (!at_war_.empty()) met.push_back(pick_for_war(war_prose().encounters, facts)["text"]);
  const int others = likely_encounters - static_cast<int>(met.size());
  for (Passage& passage : prose().encounters.pick(facts, pick_seed_.with("encounters"), others)) {
    met.push_back(passage["text"]);
  }
  return capitalised(joined(met, "; ")) + ".";
}

void ProseWriter::add_conditions(SystemDetail& detail) const {
  const Facts facts = facts_of(detail);
  detail.conditions = {.approach = approach(facts),
                       .hazards = prose().hazards.pick(facts, pick_seed_.with("hazards"))["text"],
                       .encounters = encounters(facts),
                       .routes = routes()};
}

void ProseWriter::add_hook(SystemDetail& detail, bool with_gm_lines) const {
  const Facts facts = facts_of(detail);
  Passage hook = at_war_.empty() ? pick_story(StoryPart::hooks, facts) : pick_for_war(war_prose().hooks, facts);
  detail.conditions->rumour = hook["rumour"];
  if (with_gm_lines) detail.gm = {hook["stakes"], hook["threat"], pick_story(StoryPart::memorable, facts)["text"]};
}

}  // namespace starlane::system_detail

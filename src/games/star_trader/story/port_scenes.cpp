#include <algorithm>
#include <utility>

#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/ship/hold.hpp"
#include "games/star_trader/standing/standing.hpp"
#include "games/star_trader/story/exotics.hpp"
#include "games/star_trader/story/narrator.hpp"
#include "games/star_trader/story/scenes.hpp"
#include "generators/detail/detail.hpp"
#include "generators/detail/facts.hpp"
#include "generators/phrase_decks.hpp"
#include "generators/visit/visit.hpp"

namespace starlane::star_trader {
namespace {

/// What a visiting crew can see of the system where the ship is.
struct PortView {
  Facts facts;
  /// Sentences of the system's own detail, the most striking first.
  Words sights;
};

Words sights_in(const SystemDetail& detail, const Profile& profile, Seed seed) {
  Random random(seed);
  auto features = in_random_order(detail.features, random);
  std::ranges::stable_partition(features, [&](const system_detail::Feature& feature) {
    return feature.shows == Field::dx || (feature.shows == Field::tn && profile.tension >= 3) ||
           (feature.shows == Field::hz && profile.hazard >= 4);
  });
  Words sights;
  for (const system_detail::Feature& feature : features) sights.push_back(feature.text);
  if (detail.conditions) sights.push_back(detail.conditions->approach);
  std::erase(sights, "");
  return sights;
}

/// The detail comes from the players' map, and has no hook, so it gives away nothing of the GM's.
PortView view_of_port(const Narrator& narrator) {
  const Trader& trader = narrator.trader;
  PortView view{narrator.facts()};
  const Port port = port_here(trader, narrator.world);
  view.facts.add(id_of(port.type));
  add_if(view.facts, "lawless", port.authority == Authority::none);
  add_if(view.facts, "welcome", standing_at(trader, port) >= level::trusted);
  add_if(view.facts, "unwelcome", standing_at(trader, port) < level::neutral);
  if (port.polity && !port.has_minor_owner()) add_words(view.facts, "polity", trader.polities.prose_name(*port.polity));
  if (!narrator.world.region) return view;

  const auto map = map_on_arrival(narrator.world.region, port.hex);
  const System& system = *map->system_at(port.hex);
  const SystemDetail detail = detail_of(map.get(), system, WithHook::no);
  system_detail::add_places(view.facts, detail);
  for (const system_detail::Feature& feature : detail.features) system_detail::add_feature(view.facts, feature);
  view.facts.profile = system.profile;
  view.sights = sights_in(detail, system.profile, narrator.seed.with(port.hex.column).with(port.hex.row));
  return view;
}

/// A port's record may be older than the story, or the story may have forgotten the port.
int earlier_arrivals(const Narrator& narrator) {
  const auto counted = narrator.story.arrivals.find(narrator.trader.location);
  if (counted != narrator.story.arrivals.end()) return counted->second;
  const PortRecord* record = narrator.trader.record_of(narrator.trader.location);
  return record != nullptr && record->docked ? 1 : 0;
}

std::string meet_client(Narrator& narrator, Facts facts) {
  for (Client& client : narrator.story.clients) {
    if (client.seen_at != narrator.trader.location || !client.last_result || client.has_met_since) continue;
    if (client.last_result == JobResult::done && !narrator.chance(1, 3)) continue;
    client.has_met_since = true;
    add_client(facts, client);
    return narrator.line("clients/met-in-port", facts);
  }
  return {};
}

std::string meet_former_crew(Narrator& narrator, Facts facts) {
  for (const Shipmate& mate : narrator.story.shipmates) {
    if (mate.left_at != narrator.trader.location || !narrator.chance(1, 5)) continue;
    add_shipmate(facts, mate, narrator);
    return narrator.line("crew/met-in-port", facts);
  }
  return {};
}

/// Systems far apart may have the same sight under other names. A sight is known by how its sentence ends, and the
/// story keeps a bit for each hash of that, until half of the bits are set.
std::optional<std::string> untold_sight(Narrator& narrator, const Words& sights) {
  constexpr std::size_t bits = 256;
  constexpr std::size_t ending = 14;
  std::vector<bool>& told = narrator.story.used_lines["sights"].entries;
  if (std::cmp_greater(std::ranges::count(told, true), bits / 2)) told.clear();
  told.resize(bits);
  for (const std::string& sight : sights) {
    const std::size_t bit = Seed(sight.substr(sight.size() - std::min(ending, sight.size()))).bits() % bits;
    if (told[bit]) continue;
    told[bit] = true;
    return sight;
  }
  return std::nullopt;
}

/// A return shows a moment on the docks, or now and then one more of the system's sights. A port that has become
/// routine often has nothing to add.
std::string return_line(Narrator& narrator, PortView& view, int earlier) {
  constexpr int routine = 8;
  constexpr int arrivals_for_a_sight = 3;
  if ((earlier + 1) % arrivals_for_a_sight == 0) {
    if (const auto sight = untold_sight(narrator, view.sights))
      return joined({narrator.line("ports/before-later-sight", view.facts), *sight});
  }
  if (earlier >= routine && narrator.chance(1, 2)) return {};
  const PortRecord* record = narrator.trader.record_of(narrator.trader.location);
  const int away = record != nullptr && record->docked ? narrator.trader.tick - *record->docked : 0;
  if (away >= constants().ticks.season)
    add_words(view.facts, "away", counted_in_words(away / constants().ticks.month, "month"));
  add_if(view.facts, "regular", earlier >= 4);
  add_if(view.facts, "second", earlier == 1);
  return narrator.line(view.facts.has("deserted") ? "ports/return-deserted" : "ports/return", view.facts);
}

void count_arrival(Narrator& narrator, int earlier) {
  constexpr int most_counted = 1'000'000;
  narrator.story.described = narrator.trader.location;
  narrator.story.arrivals[narrator.trader.location] = std::clamp(earlier, 0, most_counted) + 1;
}

Facts facts_of_exotic(const Narrator& narrator, Credits price, std::optional<Faction> wanted_by) {
  Facts facts = narrator.facts();
  add_words(facts, "exotic", exotic_cargo(price, wanted_by).name);
  if (wanted_by) add_words(facts, "buyer", narrator.trader.polities.prose_name(*wanted_by));
  return facts;
}

}  // namespace

void tell_first_sight(Narrator& narrator) {
  if (earlier_arrivals(narrator) > 0 || !port_at(narrator.trader, narrator.world, narrator.trader.location)) return;
  count_arrival(narrator, 0);
  PortView view = view_of_port(narrator);
  if (view.sights.empty()) return narrator.tell("port_scene", {narrator.line("ports/first", view.facts)});
  const std::string sight = untold_sight(narrator, view.sights).value_or(view.sights.back());
  narrator.tell("port_scene", {narrator.line("ports/before-first-sight", view.facts), sight});
}

void tell_docking(Narrator& narrator) {
  narrator.story.postings.clear();
  const int earlier = earlier_arrivals(narrator);
  if (earlier <= 0) return tell_first_sight(narrator);
  if (narrator.story.described == narrator.trader.location) return;
  count_arrival(narrator, earlier);
  PortView view = view_of_port(narrator);
  std::string line = meet_client(narrator, view.facts);
  if (line.empty()) line = meet_former_crew(narrator, view.facts);
  if (line.empty()) line = return_line(narrator, view, earlier);
  narrator.tell("port_scene", {line});
}

void note_departure(Narrator& narrator) { narrator.story.described.reset(); }

void tell_exotic_find(Narrator& narrator) {
  const auto& find = narrator.trader.record_of(narrator.trader.location)->find;
  if (!find || find->cargo != Cargo::exotic || earlier_arrivals(narrator) > 1) return;
  const Facts facts = facts_of_exotic(narrator, find->price, find->wanted_by);
  narrator.tell("cargo_scene",
                {narrator.line("exotics/offered", facts), exotic_cargo(find->price, find->wanted_by).description});
}

void tell_exotic_purchase(Narrator& narrator, const Lot& lot) {
  narrator.tell("cargo_scene", {narrator.line("exotics/loaded", facts_of_exotic(narrator, lot.base, lot.wanted_by))});
}

void tell_sale(Narrator& narrator, const Sell& sale, Credits takings) {
  const Trader& trader = narrator.trader;
  const Credits profit = takings - peek_cargo(trader.ship, sale.cargo, sale.slots, trader.location).paid;
  const Credits best = narrator.story.best_profit;
  narrator.story.best_profit = std::max(best, profit);
  if (sale.cargo == Cargo::exotic) {
    const Lot& lot = *std::ranges::find_if(trader.ship.hold, [&](const Lot& held) {
      return held.cargo == Cargo::exotic && held.bought_at != trader.location;
    });
    Facts facts = facts_of_exotic(narrator, lot.base, lot.wanted_by);
    add_if(facts, "profit", profit > Credits{});
    narrator.tell("cargo_scene", {narrator.line("exotics/sold", facts)});
  } else if (constexpr Credits notable{60}; profit >= notable && profit * 2 >= best * 3) {
    Facts facts = narrator.facts();
    add_words(facts, "cargo", lower_case(name_of(sale.cargo)));
    add_words(facts, "profit", to_string(profit));
    narrator.tell("cargo_scene", {narrator.line("ports/best-sale", facts)});
  }
}

}  // namespace starlane::star_trader

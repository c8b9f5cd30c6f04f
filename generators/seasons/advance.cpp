#include "generators/seasons/advance.hpp"

#include <utility>

#include "core/files.hpp"
#include "generators/seasons/moves.hpp"
#include "sector/network.hpp"

namespace starlane::seasons {
namespace {

/// The systems that a polity holds in one sector.
struct Province {
  Holder* holder = nullptr;
  std::vector<System*> systems;
};

std::vector<Province> shuffled_provinces(Season& season) {
  std::vector<Province> provinces;
  for (auto& [id, holder] : season.holders) {
    if (holder.polity.pinned) continue;
    std::map<Hex, std::vector<System*>> by_sector;
    for (System* system : holder.systems)
      by_sector[season.region.grid().sector_position_of(system->hex)].push_back(system);
    for (auto& [sector, systems] : by_sector) provinces.push_back({&holder, std::move(systems)});
  }
  return season.shuffled(std::move(provinces));
}

/// Draws moves by the weights of the polity's leaning until one can be made.
void make_a_move(const Turn& turn) {
  constexpr EnumMap<Move, bool (*)(const Turn&)> actions{
      {attack, annex, settle, open_route, calm, plot, quarrel, befriend}};
  constexpr auto all = every<Move>();
  const std::vector<Move> moves(all.begin(), all.end());
  EnumMap<Move, int> weights = turn.holder.habits().moves;
  // A polity has one chance of diplomacy a season, however many sectors it spans.
  if (std::exchange(turn.holder.has_had_diplomacy, true)) weights[Move::quarrel] = weights[Move::befriend] = 0;
  for (;;) {
    const Move* move = turn.season.pick(moves, [&](Move one) { return weights[one]; });
    if (move == nullptr) break;
    if (actions[*move](turn)) return;
    weights[*move] = 0;
    // A polity that finds nothing to its taste has a quiet season, and does not turn to what it seldom does.
    if (*move != Move::attack && turn.season.below(3) == 0) break;
  }
  make_home_news(turn);
}

void tick_clocks(Season& season) {
  for (Thread& thread : season.region.threads) {
    if (!is_ticking(thread)) continue;
    ++thread.clock->filled;
    const bool is_full = thread.clock->is_full();
    const auto polity = thread.polity ? std::optional(season.region.polity(*thread.polity)) : std::nullopt;
    season.report({.kind = is_full ? EventKind::clock_fills : EventKind::clock_ticks,
                   .polity = polity ? &*polity : nullptr,
                   .at = thread.at,
                   .facts = formatted("The clock of '{}' is {} {}{}", thread.name, is_full ? "full at" : "at",
                                      to_string(*thread.clock), is_full ? ". Decide what happens now." : "."),
                   .hidden = thread.hidden});
  }
}

/// Recalculates each Ni and Nr that agreed with the rules before. Unlike `follow_network`, it changes no route.
void follow_profiles(Season& season, const std::vector<Profile>& before, const std::vector<DerivedRole>& roles_before) {
  std::vector<System>& systems = season.region.systems;
  std::vector<std::size_t> changed;
  for (std::size_t index = 0; index < systems.size(); ++index) {
    Profile& profile = systems[index].profile;
    if (profile == before[index] || !can_derive_importance(profile)) continue;
    changed.push_back(index);
    if (profile.knows(Field::ni) && profile.importance == importance_of(before[index]))
      profile.importance = importance_of(profile);
  }
  const std::vector<DerivedRole> roles = derive_roles(systems, season.region.grid());
  for (const std::size_t index : changed) {
    Profile& profile = systems[index].profile;
    if (profile.knows(Field::nr) && profile.role == roles_before[index].role) profile.role = roles[index].role;
  }
}

void play_season(Region& region, Seed seed, NewsWriter& writer) {
  std::vector<Profile> profiles;
  profiles.reserve(region.systems.size());
  for (const System& system : region.systems) profiles.push_back(system.profile);
  const std::vector<DerivedRole> roles = derive_roles(region.systems, region.grid());

  Season season(region, seed, writer);
  choose_missing_capitals(season);
  end_wars(season);
  for (const Province& province : shuffled_provinces(season)) {
    const Turn turn(season, *province.holder, province.systems);
    if (turn.own.empty()) continue;
    make_a_move(turn);
    suffer_troubles(turn);
  }
  fight_idle_wars(season);
  update_front_features(season);
  ease_tension(season);
  tick_clocks(season);
  follow_profiles(season, profiles, roles);
  season.record_events();
}

}  // namespace

Seed seed_of_seasons(const Region& region) { return Seed(region.seed.value_or(region.name + region.code)); }

bool is_ticking(const Thread& thread) { return thread.clock && !thread.clock->is_full() && !thread.pinned; }

void advance_seasons(Region& region, int count, Seed seed) {
  if (region.season > max_seasons - count)
    throw Refused(formatted("a map can have at most {} seasons", with_thousands(max_seasons)));
  NewsWriter writer(region, seed.with("news"));
  // The size is estimated as the run goes, so that one which could never be saved stops before it fills the memory.
  constexpr std::size_t bytes_of_keys = 80;
  std::size_t bytes = 0;
  std::size_t measured = 0;
  for (int played = 0; played < count; ++played) {
    ++region.season;
    play_season(region, seed.with("seasons").with(region.season), writer);
    for (; measured < region.history.size(); ++measured)
      bytes += bytes_of_keys + region.history[measured].text.size() + region.history[measured].secret.size();
    if (bytes > max_file_bytes) {
      throw Refused(
          formatted("by season {} the history would make the file larger than the limit of 64 MB, so nothing was "
                    "changed; run fewer seasons, or delete old events from 'history'",
                    region.season));
    }
  }
}

}  // namespace starlane::seasons

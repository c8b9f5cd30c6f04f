#include "generators/region.hpp"

#include <algorithm>

#include "core/referees.hpp"
#include "generators/polities.hpp"
#include "generators/profile.hpp"
#include "generators/setting_steps.hpp"
#include "generators/system_names.hpp"
#include "sector/network.hpp"

namespace starlane {
namespace {

/// A hex's streams depend on nothing but the seed and its place, so that any part of a map can be made alone.
Seed seed_at(Seed seed, std::string_view purpose, Hex hex) { return seed.with(purpose).with(hex.column).with(hex.row); }

class ForwardingReferee : public SeededReferee {
 public:
  ForwardingReferee(Seed seed, Referee& observer) : SeededReferee(seed, observer.listening()), observer_(observer) {}

 protected:
  void hear(Event&& event) override { observer_.tell(event.voice, event.kind, "{}", event.text); }

 private:
  Referee& observer_;
};

bool has_sector_code(const std::vector<Sector>& sectors, std::string_view code) {
  return std::ranges::any_of(sectors,
                             [&](const Sector& sector) { return lower_case(sector.code) == lower_case(code); });
}

/// The name's words without its articles, prepositions and conjunctions, unless it has no others.
Words significant_words(std::string_view name) {
  constexpr auto small_words = ids("the", "a", "an", "of", "and", "in", "on", "at", "to", "le", "la", "les", "los",
                                   "las", "el", "il", "der", "die", "das", "de", "du", "des", "del");
  // Accents count here, so that "Él" and "Lä" are not taken for articles.
  Words words = words_of(lower_case(name));
  std::erase_if(words, [&](const std::string& word) { return std::ranges::count(small_words, word) > 0; });
  const bool has_letters =
      std::ranges::any_of(folded(joined(words)), [](char one) { return one >= 'a' && one <= 'z'; });
  return words_of(folded(has_letters ? joined(words) : name));
}

class RegionGenerator {
 public:
  RegionGenerator(Region& region, const RegionRequest& request, const Rulebook& rulebook)
      : region_(region),
        request_(request),
        rulebook_(rulebook),
        rules_(rulebook, request.preset),
        seed_(request.seed),
        silent_(seed_),
        observer_(request.observer != nullptr ? *request.observer : silent_),
        style_(request.style()),
        namer_(style_) {}

  std::vector<Hex> run() {
    for (const System& system : region_.systems) namer_.take(system.name);
    const Words own_names = unused_own_names();
    for (const Sector& sector : region_.sectors) {
      if (!sector.subsectors.all()) continue;
      for (const int subsector : sector.generated()) repeat_drafts(sector, subsector);
    }
    const std::vector<Hex> places = add_sectors();
    // Reserving every hex avoids moving systems as the list grows. Unused memory is never touched.
    region_.systems.reserve(region_.systems.size() +
                            (places.size() * request_.subsectors.count() * subsector_columns * subsector_rows));
    for (std::size_t done = 0; done < places.size(); ++done) {
      fill(*std::ranges::find(region_.sectors, places[done],
                              [](const Sector& sector) { return Hex{sector.x, sector.y}; }));
      if (request_.progress) request_.progress(static_cast<int>(done) + 1, static_cast<int>(places.size()));
    }
    region_.index_systems();

    is_new_.resize(region_.systems.size());
    for (const Hex hex : new_hexes_) is_new_[position_of(hex)] = true;
    new_hexes_.clear();
    for (std::size_t position = 0; position < is_new_.size(); ++position) {
      if (is_new_[position]) new_hexes_.push_back(region_.systems[position].hex);
    }

    complete_profiles(region_);
    explain_network();
    add_routes();
    give_own_names(own_names);
    if (request_.polities == PolityRule::roll) roll_polities();
    add_setting(region_, request_, {scope_, new_hexes_}, namer_, observer_);
    return std::move(new_hexes_);
  }

 private:
  std::size_t position_of(Hex hex) const {
    return static_cast<std::size_t>(region_.system_at(hex) - region_.systems.data());
  }

  /// Runs a rule with the hex's seeded dice, or with the GM's real ones.
  auto with_dice(std::string_view purpose, Hex hex, const auto& rule) {
    ForwardingReferee seeded(seed_at(seed_, purpose, hex), observer_);
    return rule(request_.rolled_by_hand ? observer_ : seeded);
  }

  /// Returns the coordinates of all the requested sectors, old and new.
  std::vector<Hex> add_sectors() {
    std::vector<Hex> places;
    Namer sector_namer(style_);
    for (const Sector& sector : region_.sectors) sector_namer.take(sector.name);
    sector_namer.take(request_.name);
    const std::size_t older = region_.sectors.size();
    for (int index = 0; index < request_.width * request_.height; ++index) {
      const Hex place{request_.corner.column + (index % request_.width),
                      request_.corner.row + (index / request_.width)};
      places.push_back(place);
      Sector sector{.x = place.column, .y = place.row, .grid = region_.grid()};
      if (region_.sector_at(sector.first_hex()) != nullptr) continue;
      if (region_.sectors.size() == max_sectors)
        throw BadInput(formatted("a file holds at most {} sectors", max_sectors));
      const bool is_first = region_.sectors.size() == older;
      sector.name =
          is_first && !request_.name.empty() ? request_.name : sector_namer.next(seed_at(seed_, "sector", place));
      sector.code = is_first && !request_.code.empty() ? request_.code : unused_code(sector.name, region_.sectors);
      if (has_sector_code(region_.sectors, sector.code))
        throw BadInput(formatted("another sector has the code {}", sector.code));
      for (const Sector& other : region_.sectors) sector.order = std::max(sector.order, other.order + 1);
      region_.sectors.push_back(std::move(sector));
    }
    return places;
  }

  void fill(Sector& sector) {
    const std::bitset<16> wanted = request_.subsectors & ~sector.subsectors;
    scope_.subsectors[{sector.x, sector.y}] = wanted;
    if (wanted.none()) return;
    const std::size_t first_new = region_.systems.size();
    drafts_.clear();
    for (int subsector = 0; subsector < subsectors_across * subsectors_across; ++subsector) {
      if (sector.subsectors[subsector]) {
        repeat_drafts(sector, subsector);
        continue;
      }
      for (const Hex hex : sector.hexes_of(subsector)) {
        if (wanted[subsector]) {
          roll_hex(hex);
        } else {
          reserve_name(hex);
        }
      }
    }
    rename_similar(sector, std::span(region_.systems).subspan(first_new));
    if (!sector.recipe) sector.recipe = Recipe{request_.density, request_.preset, request_.names, request_.polities};
    sector.subsectors |= wanted;
  }

  const std::string& draft_name(Hex hex) {
    drafts_.push_back({hex, namer_.next(seed_at(seed_, "name", hex))});
    return drafts_.back().name;
  }

  /// Uses up the names that older systems drew and did not keep, so that a map has the same names however it grew.
  void repeat_drafts(const Sector& sector, int subsector) {
    if (region_.seed != request_.seed || !sector.recipe || sector.recipe->names != request_.names) return;
    if (request_.own_style) return;
    for (const Hex hex : sector.hexes_of(subsector)) {
      if (const System* system = region_.system_at(hex)) namer_.next(seed_at(seed_, "name", hex), system->name);
    }
  }

  void rename_similar(const Sector& sector, std::span<System> new_systems) {
    std::vector<DraftName> older;
    for (const int subsector : sector.generated()) {
      for (const Hex hex : sector.hexes_of(subsector)) {
        if (const System* system = region_.system_at(hex)) older.push_back({hex, system->name});
      }
    }
    for (DraftName& better : replace_similar_names(drafts_, older, region_.grid(), namer_, seed_.with("spare names"))) {
      const auto system = std::ranges::find(new_systems, better.hex, &System::hex);
      if (system == new_systems.end()) continue;
      observer_.explain("{} is too like other names, so it becomes {}", system->name, better.name);
      system->name = std::move(better.name);
    }
  }

  void roll_hex(Hex hex) {
    if (observer_.listening()) observer_.tell(Voice::working, "hex", "Hex {}", to_string(region_.id_at(hex)));
    const auto profile = with_dice("hex", hex, [&](Referee& referee) {
      const bool is_present = ProfileRules::roll_presence(request_.density, referee);
      return is_present ? std::optional(rules_.roll_profile(referee)) : std::nullopt;
    });
    if (!profile) return;
    region_.systems.push_back({hex, draft_name(hex), *profile});
    new_hexes_.push_back(hex);
    if (observer_.listening()) observer_.explain("{} is {}", region_.systems.back().name, to_string(*profile));
  }

  /// A subsector must get the same names alone as in its whole sector, so skipped hexes use up theirs.
  void reserve_name(Hex hex) {
    SeededReferee referee(seed_at(seed_, "hex", hex));
    if (ProfileRules::roll_presence(request_.density, referee)) draft_name(hex);
  }

  void explain_network() {
    if (!observer_.listening()) return;
    observer_.ruling("neighbours and chokepoints are counted within a system's own subsector");
    const std::vector<DerivedRole> roles = derive_roles(region_.systems, region_.grid());
    for (const Hex hex : new_hexes_) {
      const Profile& profile = region_.system_at(hex)->profile;
      observer_.explain("{} scores {} ({}): Ni {}. It has {}: Nr {}, {}", region_.name_at(hex),
                        importance_score().total(profile), importance_score().working(profile), profile.importance,
                        counted(roles[position_of(hex)].neighbours, "neighbour"), id_of(profile.role),
                        meaning_of(Field::nr, code_of(profile, Field::nr)));
    }
  }

  void add_routes() {
    for (Route& route : derive_routes(region_)) {
      if (!is_new_[position_of(route.from)] && !is_new_[position_of(route.to)]) continue;
      if (observer_.listening()) {
        observer_.explain("{} to {}: {}: {}", region_.name_at(route.from), region_.name_at(route.to),
                          route_working(region_.system_at(route.from)->profile, region_.system_at(route.to)->profile,
                                        distance(route.from, route.to)),
                          id_of(route.tier));
      }
      region_.routes.push_back(std::move(route));
    }
  }

  /// Returns the GM's names that the map does not use yet, shuffled.
  Words unused_own_names() {
    Words names;
    Random random(seed_.with("own names"));
    for (const std::string& name : request_.own_names) {
      if (!namer_.take(name)) continue;
      names.push_back(name);
      std::swap(names.back(), names[random.below(names.size())]);
    }
    return names;
  }

  void give_own_names(const Words& names) {
    if (request_.own_names.empty()) return;
    if (names.size() < new_hexes_.size() && request_.warn) {
      request_.warn(formatted("your list has names for only {} of {}; the rest are named in the {} style",
                              with_thousands(std::ssize(names)), counted(std::ssize(new_hexes_), "system"),
                              request_.names));
    }
    std::vector<Hex> by_importance = new_hexes_;
    std::ranges::stable_sort(by_importance, std::greater(), [&](Hex hex) {
      const Profile& profile = region_.system_at(hex)->profile;
      return std::pair(profile.importance, profile.population);
    });
    for (std::size_t rank = 0; rank < std::min(names.size(), by_importance.size()); ++rank) {
      region_.system_at(by_importance[rank])->name = names[rank];
    }
  }

  void roll_polities() {
    const std::vector<PolityId> own = own_polities_of(region_);
    for (const Hex hex : new_hexes_) {
      System& system = *region_.system_at(hex);
      if (!system.profile.belongs_to_a_polity()) continue;
      observer_.explain("The polity of {}", system.name);
      system.polity = with_dice("polity", hex, [&](Referee& referee) { return roll_polity(own, rulebook_, referee); });
    }
  }

  Region& region_;
  const RegionRequest& request_;
  const Rulebook& rulebook_;
  ProfileRules rules_;
  Seed seed_;
  SeededReferee silent_;
  Referee& observer_;
  NameStyle style_;
  Namer namer_;
  /// These are for the sector that is being filled.
  std::vector<DraftName> drafts_;
  MapScope scope_;
  std::vector<Hex> new_hexes_;
  std::vector<bool> is_new_;
};

}  // namespace

std::string unused_code(std::string_view name, const std::vector<Sector>& sectors) {
  std::string letters = upper_case(joined(significant_words(name)));
  std::erase_if(letters, [](char letter) { return letter < 'A' || letter > 'Z'; });
  if (letters.size() < 2) letters = (letters + "SEC").substr(0, 3);
  for (const std::string& code : {letters.substr(0, 3), letters.substr(0, 4)}) {
    if (!has_sector_code(sectors, code)) return code;
  }
  for (int number = 0;; ++number) {
    constexpr int alphabet = 26;
    std::string code = letters.substr(0, 3);
    if (number >= alphabet) code += static_cast<char>('A' + (number / alphabet));
    code += static_cast<char>('A' + (number % alphabet));
    if (!has_sector_code(sectors, code)) return code;
  }
}

Recipe recipe_at(const Region& region, Hex hex) {
  const Sector* sector = region.sector_at(hex);
  if (sector == nullptr && !region.sectors.empty()) sector = &region.sectors.front();
  Recipe recipe = sector != nullptr ? sector->recipe.value_or(Recipe{}) : Recipe{};
  if (!has_word(name_style_names(), recipe.names)) recipe.names = Recipe{}.names;
  return recipe;
}

Region generate_region(const RegionRequest& request, const Rulebook& rulebook) {
  Region region{.name = request.region_name.empty() ? "Outer Reach" : request.region_name, .seed = request.seed};
  region.code = unused_code(region.name, {});
  extend_region(region, request, rulebook);
  return region;
}

std::vector<Hex> extend_region(Region& region, const RegionRequest& request, const Rulebook& rulebook) {
  return RegionGenerator(region, request, rulebook).run();
}

}  // namespace starlane

#include "generators/features.hpp"

#include <algorithm>
#include <set>

#include "document/read.hpp"
#include "generators/names_in_prose.hpp"
#include "generators/phrase_decks.hpp"
#include "generators/polity_borders.hpp"

namespace starlane {
namespace {

const Node& feature_word_lists() {
  static const Node file = read_builtin("tables/setting/features.yaml");
  return file;
}

/// Finds shapes for features among the free hexes of one sector. No two shapes overlap.
class FeatureShapes {
 public:
  FeatureShapes(const Region& region, const Sector& sector, std::bitset<16> subsectors, Seed seed)
      : region_(region), random_(seed), is_small_(subsectors.count() < 4) {
    for (const int number : sector.generated()) {
      if (!subsectors[static_cast<std::size_t>(number)]) continue;
      for (const Hex hex : sector.hexes_of(number)) hexes_.push_back(hex);
    }
    free_.insert(hexes_.begin(), hexes_.end());
  }

  /// Returns no hexes if there is no room.
  std::vector<Hex> take(FeatureKind kind) {
    const std::size_t least = least_hexes(kind);
    const std::size_t size = kind == FeatureKind::label ? 1 : least + random_.below(least);
    std::vector<Hex> best;
    constexpr int most_tries = 60;
    for (int tries = 0; tries < most_tries && best.size() < size; ++tries) {
      const Hex start = random_.one_of(hexes_);
      if (!suits(kind, start) || (tries < most_tries / 2 && is_near_a_feature(start))) continue;
      std::vector<Hex> shape = kind == FeatureKind::rift ? line_from(start, size) : patch_around(start, size);
      if (shape.size() > best.size()) best = std::move(shape);
    }
    if (best.size() < std::min<std::size_t>(size, 3)) return {};
    middles_.push_back(best[best.size() / 2]);
    // The margin keeps features apart.
    for (const Hex hex : best) {
      free_.erase(hex);
      for (const Hex near : hexes_within(hex, 1)) free_.erase(near);
    }
    std::ranges::sort(best);
    return best;
  }

 private:
  std::size_t least_hexes(FeatureKind kind) const {
    if (kind == FeatureKind::region) return is_small_ ? 7 : 20;
    return is_small_ ? 4 : 11;
  }

  bool is_near_a_feature(Hex hex) const {
    return std::ranges::any_of(middles_, [&](Hex middle) { return distance(middle, hex) < (is_small_ ? 4 : 10); });
  }

  /// A rift and a label lie in empty hexes.
  bool suits(FeatureKind kind, Hex hex) const {
    const bool needs_empty_hex = kind == FeatureKind::rift || kind == FeatureKind::label;
    return free_.contains(hex) && (!needs_empty_hex || region_.system_at(hex) == nullptr);
  }

  /// Grows by the nearer of two random neighbours, which gives a compact shape with a ragged edge.
  std::vector<Hex> patch_around(Hex centre, std::size_t size) {
    std::vector<Hex> shape;
    std::vector<Hex> edge{centre};
    std::set<Hex> seen{centre};
    while (shape.size() < size && !edge.empty()) {
      std::size_t chosen = random_.below(edge.size());
      const std::size_t other = random_.below(edge.size());
      if (distance(edge[other], centre) < distance(edge[chosen], centre)) chosen = other;
      shape.push_back(edge[chosen]);
      edge.erase(edge.begin() + static_cast<std::ptrdiff_t>(chosen));
      for (const Hex near : hexes_within(shape.back(), 1)) {
        if (free_.contains(near) && seen.insert(near).second) edge.push_back(near);
      }
    }
    return shape;
  }

  /// Walks through empty hexes, never turning back towards the start and never touching its own track.
  std::vector<Hex> line_from(Hex start, std::size_t size) {
    std::vector<Hex> line{start};
    while (line.size() < size) {
      std::vector<Hex> steps = hexes_within(line.back(), 1);
      std::erase_if(steps, [&](Hex step) {
        return !suits(FeatureKind::rift, step) || distance(step, start) < distance(line.back(), start) ||
               std::ranges::count_if(line, [&](Hex earlier) { return distance(earlier, step) <= 1; }) > 1;
      });
      if (steps.empty()) break;
      line.push_back(random_.one_of(steps));
    }
    return line;
  }

  const Region& region_;
  Random random_;
  bool is_small_;
  std::vector<Hex> hexes_;
  std::set<Hex> free_;
  std::vector<Hex> middles_;
};

/// A subsector gets two features, and a whole sector seven.
std::vector<FeatureKind> feature_kinds_for(std::size_t subsectors, Seed seed) {
  using enum FeatureKind;
  Random random(seed);
  std::vector<FeatureKind> kinds = in_random_order<FeatureKind>({rift, nebula, region}, random);
  kinds.insert(kinds.begin() + 1 + static_cast<std::ptrdiff_t>(random.below(3)), label);
  for (const FeatureKind kind : in_random_order<FeatureKind>({rift, nebula, region, label}, random))
    kinds.push_back(kind);
  kinds.resize(2 + ((subsectors - 1) / 3));
  return kinds;
}

class FeatureWriter {
 public:
  FeatureWriter(Region& region, Namer& namer, Seed seed)
      : region_(region),
        namer_(namer),
        seed_(seed),
        decks_(feature_word_lists(), seed),
        random_(seed.with("secrets")) {}

  /// Gives the feature its name, notes and secret.
  void add(MapFeature feature, PhraseDecks::Variables variables = {}) {
    if (feature.hexes.empty() || std::ssize(region_.features) >= max_setting_entries) return;
    const FeatureKind kind = feature.kind;
    // A label's name, notes and secret are about one thing, so they come from that thing's own lists.
    const std::string subject = kind == FeatureKind::label ? decks_.draw("label") : std::string(id_of(kind));
    feature.name = namer_.title([&](int tries) {
      variables["word"] = namer_.word(seed_.with(std::ssize(region_.features)).with(tries));
      return decks_.draw(subject + "-name", variables);
    });
    const std::string notes = kind == FeatureKind::region ? trait_of_area(region_, feature.hexes) : subject;
    feature.notes = capitalised(decks_.draw(notes + "-notes", variables));
    if (!has_kept_a_secret_ || random_.die(2) == 1)
      feature.secret = capitalised(decks_.draw(subject + "-secret", variables));
    has_kept_a_secret_ = true;
    region_.features.push_back(std::move(feature));
  }

 private:
  Region& region_;
  Namer& namer_;
  Seed seed_;
  PhraseDecks decks_;
  Random random_;
  bool has_kept_a_secret_ = false;
};

void add_war_fronts(const Region& region, const MapScope& scope, FeatureWriter& writer) {
  std::set<PolityPair> wars;
  for (const Polity& polity : region.polities) {
    for (const auto& [other, relation] : polity.relations) {
      if (relation == Relation::war) wars.insert(pair_of(polity.id, other));
    }
  }
  if (wars.empty()) return;
  for (auto& [pair, hexes] : polity_borders(region)) {
    if (!wars.contains(pair)) continue;
    std::erase_if(hexes, [&](Hex hex) { return !scope.contains(hex, region.grid()); });
    const Polity one = region.polity(pair.first);
    const Polity other = region.polity(pair.second);
    writer.add(
        {.kind = FeatureKind::front, .hexes = std::move(hexes), .war = pair, .hidden = one.hidden || other.hidden},
        {{"one", short_name_in_prose(one)}, {"other", short_name_in_prose(other)}});
  }
}

}  // namespace

void add_features(Region& region, const MapScope& scope, Namer& namer, Seed seed) {
  FeatureWriter writer(region, namer, seed.with(std::ssize(region.features)));
  for (const Sector& sector : region.sectors) {
    const std::bitset<16> subsectors = scope.of(sector);
    if (subsectors.none()) continue;
    const Seed sector_seed = seed.with(sector.x).with(sector.y).with(static_cast<std::int64_t>(subsectors.to_ulong()));
    FeatureShapes shapes(region, sector, subsectors, sector_seed.with("shapes"));
    for (const FeatureKind kind : feature_kinds_for(subsectors.count(), sector_seed))
      writer.add({.kind = kind, .hexes = shapes.take(kind)});
  }
  add_war_fronts(region, scope, writer);
}

}  // namespace starlane

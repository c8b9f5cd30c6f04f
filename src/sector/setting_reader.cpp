#include <algorithm>
#include <set>

#include "sector/key_taker.hpp"
#include "sector/secrets.hpp"
#include "sector/setting_file.hpp"

namespace starlane {
namespace {

class SettingReader {
 public:
  explicit SettingReader(const Region& region) : region_(region) {}

  /// `region` must be the one that names are looked up in.
  void read(Region& region) {
    for (Sector& sector : region.sectors) read_sector(sector);
    for (Polity& polity : region.polities) read_polity(polity);
    for (System& system : region.systems) {
      if (!system.extras.empty()) read_system(system);
    }
    for (Route& route : region.routes) {
      KeyTaker keys(route.extras);
      route.name = keys.text("name");
      route.notes = keys.text("notes");
      route.secret = keys.text("secret");
    }
    KeyTaker keys(region.extras);
    read_list(keys.take("features"), "feature", region.features, &SettingReader::read_feature);
    read_people(keys.take("people"), region.people);
    read_threads(keys.take("threads"), region.threads);
    const Node history = keys.take("history");
    for (const Node& entry : history.items()) read_event(region, entry);
    if (const Node season = keys.take("season"); !season.is_null())
      region.season = std::max(region.season, season.as_int(0, max_seasons));
  }

  void read_people(const Node& list, std::vector<Person>& people) {
    read_list(list, "person", people, &SettingReader::read_person);
  }

  void read_threads(const Node& list, std::vector<Thread>& threads) {
    read_list(list, "thread", threads, &SettingReader::read_thread);
  }

 private:
  /// The errors of a look-up have no line, so they get that of the node.
  Hex hex_named(const Node& node) {
    const std::string& typed = node.as_text();
    if (const auto known = hexes_.find(typed); known != hexes_.end()) return known->second;
    try {
      return hexes_[typed] = find_hex(region_, trimmed(typed));
    } catch (const BadInput& error) {
      node.fail(error.what());
    }
  }

  std::optional<Hex> system_named(const Node& node) {
    if (node.is_null()) return std::nullopt;
    const Hex hex = hex_named(node);
    if (region_.system_at(hex) == nullptr) node.fail(formatted("there is no system at {}", node.as_text()));
    return hex;
  }

  PolityId polity_named(const std::string& typed, const Node& source) {
    if (polities_.empty()) {
      for (const std::string& id : region_.polity_ids()) polities_[id] = {id};
      for (const System& system : region_.systems) {
        if (system.polity) polities_.try_emplace(system.polity->text, *system.polity);
      }
    }
    if (const auto known = polities_.find(typed); known != polities_.end()) return known->second;
    if (const auto polity = region_.find_polity(typed)) return polities_[typed] = *polity;
    source.fail(unknown_word("polity", typed, region_.polity_ids()));
  }

  std::optional<PolityId> polity_named(const Node& node) {
    return node.is_null() ? std::nullopt : std::optional(polity_named(node.as_text(), node));
  }

  static void read_by_subsector(const Node& map, std::map<int, std::string>& texts) {
    for (const Node& text : map.entries()) {
      const int number = parse_subsector(text.key(), text.location());
      if (text.is_null() || trimmed(text.as_text()).empty()) continue;
      if (!texts.emplace(number, text.as_text()).second)
        text.fail(formatted("subsector {} is given twice", subsector_letter(number)));
    }
  }

  static void read_sector(Sector& sector) {
    KeyTaker keys(sector.extras);
    read_by_subsector(keys.take("subsector_names"), sector.subsector_names);
    read_by_subsector(keys.take("subsector_notes"), sector.subsector_notes);
    read_by_subsector(keys.take("subsector_secrets"), sector.subsector_secrets);
    for (const auto& [key, member] : {std::pair{"lanes", &Recipe::has_lanes}, {"features", &Recipe::has_features}}) {
      if (keys.flag(key)) (sector.recipe ? *sector.recipe : sector.recipe.emplace()).*member = true;
    }
  }

  void read_polity(Polity& polity) {
    KeyTaker keys(polity.extras);
    polity.capital = system_named(keys.take("capital"));
    polity.goal = keys.text("goal");
    keys.notes_of(polity);
    polity.pinned = keys.flag("pinned");
    if (const Node role = keys.take("plays_as"); !role.is_null())
      polity.plays_as = parse_book_polity(role.as_text(), role.location());
    const Node relations = keys.take("relations");
    for (const Node& entry : relations.entries()) {
      const PolityId other = polity_named(entry.key(), entry);
      const auto relation = parse_enum<Relation>(entry.as_text(), "relation", entry.location());
      if (other == polity.id) entry.fail("a polity has no relation with itself");
      const auto [first, is_new] = relations_.try_emplace(pair_of(polity.id, other), relation, entry.location().line);
      if (first->second.first != relation) {
        entry.fail(formatted("this says {}, but line {} says that {} and {} are {}; a relation holds both ways",
                             id_of(relation), first->second.second, polity.id.text, other.text,
                             first->second.first == Relation::war ? "at war" : id_of(first->second.first)));
      }
      polity.relations[other] = relation;
    }
  }

  void read_system(System& system) {
    KeyTaker keys(system.extras);
    system.secret = keys.text("secret");
    system.pinned = keys.flag("pinned");
    if (const Node knowledge = keys.take("knowledge"); !knowledge.is_null())
      system.knowledge = knowledge.as_enum<Knowledge>();
    const Node covers = keys.take("cover");
    for (const Node& entry : covers.entries()) {
      Cover cover = parse_cover(entry.key(), entry.as_text(), entry.location());
      if (cover.part == Cover::Part(SystemKey::polity)) cover.value = polity_named(entry)->text;
      if (std::ranges::count(system.covers, cover.part, &Cover::part) > 0)
        entry.fail(formatted("'{}' is given twice", cover.key()));
      set_secret(system.hidden, cover.key(), true);
      system.covers.push_back(std::move(cover));
    }
  }

  template <class Item>
  void read_list(const Node& list, std::string_view what, std::vector<Item>& items,
                 void (SettingReader::*read_keys)(Item&, KeyTaker&, const Node&)) {
    if (std::ssize(list.items()) > max_setting_entries)
      list.fail(formatted("this list can have at most {} entries", with_thousands(max_setting_entries)));
    std::map<std::string, int> lines;
    for (const Node& entry : list.items()) {
      Item& item = items.emplace_back();
      item.extras = entry.entries();
      KeyTaker keys(item.extras);
      item.name = trimmed(keys.text("name"));
      if (item.name.empty()) entry.fail(formatted("a {} needs a name", what));
      if (const auto [first, is_new] = lines.emplace(folded(item.name), entry.location().line); !is_new)
        entry.fail(formatted("the {} on line {} is also called '{}'", what, first->second, item.name));
      keys.notes_of(item);
      (this->*read_keys)(item, keys, entry);
    }
  }

  void read_feature(MapFeature& feature, KeyTaker& keys, const Node& entry) {
    const Node kind = keys.take("kind");
    if (kind.is_null()) entry.fail(formatted("a feature needs a kind: {}", listed(every_id<FeatureKind>(), "or")));
    feature.kind = kind.as_enum<FeatureKind>();
    const Node hexes = keys.take("hexes");
    std::set<Hex> seen;
    for (const Node& item : hexes.is_scalar() && !hexes.is_null() ? std::vector{hexes} : hexes.items()) {
      const Hex hex = hex_named(item);
      if (!region_.charts(hex))
        item.fail(formatted("{} is off the map: its subsector is not in this file", item.as_text()));
      if (seen.insert(hex).second) feature.hexes.push_back(hex);
    }
    if (feature.hexes.empty()) entry.fail("a feature needs 'hexes', a list such as [A0101, A0102]");
    if (const Node war = keys.take("war"); !war.is_null()) {
      if (!war.is_list() || war.items().size() != 2)
        war.fail("'war' lists the two polities at war, as in [guild, throne]");
      feature.war = pair_of(polity_named(war.items()[0].as_text(), war), polity_named(war.items()[1].as_text(), war));
    }
  }

  void read_person(Person& person, KeyTaker& keys, const Node& /*entry*/) {
    person.role = keys.text("role");
    person.at = system_named(keys.take("at"));
    person.polity = polity_named(keys.take("polity"));
    person.wants = keys.text("wants");
  }

  void read_thread(Thread& thread, KeyTaker& keys, const Node& /*entry*/) {
    thread.at = system_named(keys.take("at"));
    thread.polity = polity_named(keys.take("polity"));
    thread.pinned = keys.flag("pinned");
    if (const Node clock = keys.take("clock"); !clock.is_null())
      thread.clock = parse_clock(clock.as_text(), clock.location());
  }

  /// History may name a polity or a system that is gone.
  void read_event(Region& region, const Node& entry) {
    HistoryEvent& event = region.history.emplace_back();
    event.extras = entry.entries();
    KeyTaker keys(event.extras);
    const Node season = keys.take("season");
    if (season.is_null()) entry.fail("an event of the history needs a season");
    event.season = season.as_int(0, max_seasons);
    region.season = std::max(region.season, event.season);
    event.kind = keys.text("kind");
    for (const auto& [key, member] : {std::pair{"polity", &HistoryEvent::polity}, {"other", &HistoryEvent::other}}) {
      if (std::string id = keys.text(key); !id.empty()) event.*member = PolityId{std::move(id)};
    }
    if (const Node at = keys.take("at"); !at.is_null()) event.at = hex_named(at);
    event.text = keys.text("text");
    event.secret = keys.text("secret");
    event.hidden = keys.flag("hidden");
  }

  const Region& region_;
  std::map<std::string, Hex> hexes_;
  std::map<std::string, PolityId> polities_;
  /// Each pair's relation, and the line that first gave it.
  std::map<std::pair<PolityId, PolityId>, std::pair<Relation, int>> relations_;
};

}  // namespace

void read_setting(Region& region) { SettingReader(region).read(region); }

std::vector<Person> read_people(const Node& list, const Region& region) {
  std::vector<Person> people;
  SettingReader(region).read_people(list, people);
  return people;
}

std::vector<Thread> read_threads(const Node& list, const Region& region) {
  std::vector<Thread> threads;
  SettingReader(region).read_threads(list, threads);
  return threads;
}

}  // namespace starlane

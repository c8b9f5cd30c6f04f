#include "cli/sector/marked_sector.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "generators/detail/detail.hpp"
#include "sector/editing/follow.hpp"
#include "sector/network.hpp"
#include "sector/regions.hpp"

namespace starlane::test {
namespace {

class SecretPlanter {
 public:
  SecretPlanter(const std::string& seed, int version)
      : region_(generated({.seed = std::string(secret_mark) + seed,
                           .density = Density::sparse,
                           .preset = Preset::settled,
                           .subsectors = 1})),
        public_dice_(Seed(seed)),
        secret_dice_(Seed(seed).with(version)) {}

  MarkedSector run() {
    store_details(region_);
    const auto appeal = [](const System& one) { return std::pair(one.profile.is_open(), one.profile.importance); };
    const Hex home = std::ranges::max_element(region_.systems, {}, appeal)->hex;
    std::vector<Hex> others;
    for (System& system : region_.systems) {
      if (system.hex != home) {
        choose_secrets(system, others.size());
        others.push_back(system.hex);
      }
      mark_system(system);
    }
    const std::vector<Route> first_routes = region_.routes;
    refresh_network(region_);
    for (const Route& route : first_routes) {
      if (public_dice_.die(3) == 1) make_secret(route);
    }
    make_secret({home, others.back()});
    plant_setting(home, others);
    for (Route& route : region_.routes) route.extras.push_back(own_key());
    region_.sectors.front().extras.push_back(own_key());
    region_.sectors.front().traveller_metadata = formatted("<Sector><Credits>{}</Credits></Sector>", marked_text());
    region_.extras = {own_key(), extra_key("region", Node::map().add(marked_text(), marked_text()))};
    return {region_, home, others.at(1), others.at(0)};
  }

 private:
  std::string marked_text() { return formatted("{}{}", secret_mark, secret_dice_.below(1'000'000'000)); }

  Node own_key() {
    const std::string text = marked_text();
    const std::vector<Node> shapes{text, Node::list({text}), Node::map({{"name", text}})};
    const Node& value = secret_dice_.one_of(shapes);
    return extra_key(marked_text(), value);
  }

  /// The first system is wholly hidden and the second has every lesser secret, so that each kind is always there.
  void choose_secrets(System& system, std::size_t number) {
    const auto hides = [&](int one_in) { return public_dice_.die(one_in) == 1 || number == 1; };
    system.hidden.whole = number == 0 || (number > 1 && public_dice_.die(6) == 1);
    for (const Field field : every<Field>()) system.hidden.fields[field] = hides(16);
    system.hidden.name = hides(6);
    system.hidden.polity = hides(6);
    system.hidden.notes = hides(3);
    if (public_dice_.die(3) == 1) system.extras.clear();
    if (public_dice_.die(4) == 1) system.polity = new_polity(formatted("guild{}", number));
    choose_setting_secrets(system, number);
  }

  /// The next four are unexplored, charted, under covers, and held by a hidden polity.
  void choose_setting_secrets(System& system, std::size_t number) {
    if (number < 2) return;
    const std::size_t kind = number < 6 ? number : static_cast<std::size_t>(public_dice_.die(12));
    if (number < 6) system.hidden = {};
    if (kind == 2) system.knowledge = Knowledge::unexplored;
    if (kind == 3) system.knowledge = Knowledge::charted;
    if (kind == 4) {
      system.hidden.name = system.hidden.polity = true;
      system.covers = {{SystemKey::name, formatted("Cover {}", number)}, {SystemKey::polity, "avaros"}};
    }
    if (kind == 5) system.polity = hidden_polity();
  }

  PolityId hidden_polity() {
    PolityId id = new_polity(marked_text());
    region_.polities.back().hidden = true;
    region_.polities.back().notes = marked_text();
    return id;
  }

  /// Ni, Nr and the routes are public even where these fields are not, so this comes after they are worked out.
  void change_unseen_fields(System& system) {
    if (!system.covers.empty() && !system.hidden.fields[Field::dx]) {
      system.hidden.fields[Field::dx] = true;
      system.covers.push_back({Field::dx, "-"});
    }
    if (!system.covers.empty() || system.knowledge != Knowledge::visited)
      set_code(system.profile, Field::dx, secret_dice_.one_of(codes_of(Field::dx)));
    Profile other = system.profile;
    set_code(other, Field::tn, secret_dice_.one_of(codes_of(Field::tn)));
    const bool keeps_its_role = could_be_a_sanctuary(other) == could_be_a_sanctuary(system.profile);
    if (system.knowledge != Knowledge::visited && keeps_its_role) system.profile = other;
  }

  /// Adds a person, a thread and an event. What the players know of them is marked too, unless `is_known`.
  void plant_at(std::optional<Hex> at, const std::optional<PolityId>& polity, bool is_known, bool hidden = false) {
    const auto text = [&] { return is_known ? formatted("Known {}", ++known_texts_) : marked_text(); };
    region_.people.push_back({text(), text(), at, polity, marked_text(), text(), marked_text(), hidden, {own_key()}});
    region_.threads.push_back({text(),
                               at,
                               polity,
                               Clock{is_known ? 2 : secret_dice_.die(6), 6},
                               text(),
                               marked_text(),
                               hidden,
                               secret_dice_.die(2) == 1,
                               {own_key()}});
    region_.history.push_back({3, "raid", polity, std::nullopt, at, text(), marked_text(), hidden, {own_key()}});
  }

  void plant_in_polities(Hex home, const std::vector<Hex>& others) {
    const PolityId cabal = hidden_polity();
    const PolityId league = new_polity("league");
    region_.system_at(home)->polity = league;
    region_.defined_polity(league).capital = home;
    region_.defined_polity(league).notes = "Common knowledge";
    region_.defined_polity({"avaros"}).capital = others.at(secret_dice_.die(2) == 1 ? 0 : 2);
    region_.set_relation(league, {"avaros"}, Relation::rival);
    region_.set_relation(league, cabal, secret_dice_.one_of(every<Relation>()));
    region_.defined_polity(cabal).capital = home;
    for (Polity& polity : region_.polities) {
      polity.goal = marked_text();
      polity.secret = marked_text();
      polity.pinned = secret_dice_.die(2) == 1;
    }
    plant_at(home, league, true);
    plant_at(std::nullopt, league, true);
    plant_at(std::nullopt, cabal, false);
    for (int count = secret_dice_.die(3); count > 0; --count) plant_at(home, league, false, true);
    region_.people.push_back({.name = "An agent", .at = home, .polity = cabal});
    region_.history.push_back({.season = 3, .polity = league, .other = cabal, .text = marked_text()});
    region_.season = 3;
  }

  void plant_setting(Hex home, const std::vector<Hex>& others) {
    plant_in_polities(home, others);
    const auto is_unseen = [&](Hex hex) {
      return region_.system_at(hex)->hidden.whole || region_.system_at(hex)->knowledge == Knowledge::unexplored;
    };
    for (System& system : region_.systems) {
      change_unseen_fields(system);
      system.secret = secret_dice_.die(3) > 1 ? marked_text() : "";
      system.pinned = secret_dice_.die(2) == 1;
      if (is_unseen(system.hex)) plant_at(system.hex, system.polity, false);
      if (system.knowledge == Knowledge::charted) region_.people.push_back({.name = marked_text(), .at = system.hex});
      if (system.hidden.name) region_.history.push_back({.season = 3, .at = system.hex, .text = system.name});
    }
    for (Route& route : region_.routes) {
      route.name = route.notes = route.hidden || is_unseen(route.from) || is_unseen(route.to) ? marked_text() : "Known";
      route.secret = marked_text();
    }
    region_.features.push_back({"The Veil",
                                FeatureKind::nebula,
                                {home, others.at(0), others.at(2)},
                                std::nullopt,
                                "Known",
                                marked_text(),
                                false,
                                {own_key()}});
    region_.features.push_back({marked_text(),
                                FeatureKind::rift,
                                {home, secret_dice_.one_of(others)},
                                std::nullopt,
                                marked_text(),
                                marked_text(),
                                true});
    region_.sectors.front().subsector_notes[0] = "Common knowledge";
    region_.sectors.front().subsector_secrets[0] = marked_text();
  }

  PolityId new_polity(const std::string& word) {
    return region_.polities.emplace_back(Polity{{word}, "The " + word, word, "", {own_key()}}).id;
  }

  void mark_system(System& system) {
    const Secrets& hidden = system.hidden;
    for (const Field field : every<Field>()) {
      if (field < Field::ni && (hidden.whole || hidden.fields[field]))
        set_code(system.profile, field, secret_dice_.one_of(codes_of(field)));
    }
    const bool is_unseen = hidden.whole || system.knowledge == Knowledge::unexplored;
    const bool is_visited = system.knowledge == Knowledge::visited;
    const bool has_hidden_polity = system.polity && region_.polity(*system.polity).hidden;
    if (is_unseen || hidden.name) system.name = marked_text();
    system.notes = is_unseen || !is_visited || hidden.notes ? marked_text() : "Common knowledge";
    if (is_unseen || hidden.polity || hidden.fields[Field::pw]) system.polity = new_polity(marked_text());
    const bool is_all_secret = hidden != Secrets{.notes = hidden.notes} || !is_visited || has_hidden_polity;
    for (Node& detail : system.extras) mark_detail(detail, is_all_secret);
    system.extras.push_back(own_key());
    // The data of Sectors Without Number keeps a stored detail from the players, and some of those must stay in view.
    const bool is_from_swn = system.extras.size() == 1 && !has_hidden_polity;
    const std::string text = is_all_secret ? marked_text() : "Known";
    system.imported = is_from_swn ? marked_swn_system(text) : marked_traveller_world(text);
  }

  ImportedWorld marked_traveller_world(const std::string& remarks) {
    TravellerWorld world{.other_columns = {{marked_text(), marked_text()}}};
    world.fields[TravellerField::uwp] = "C555555-5";
    world.fields[TravellerField::remarks] = remarks;
    return ImportedWorld(world);
  }

  ImportedWorld marked_swn_system(const std::string& description) {
    const std::string hidden_planet = marked_text();
    return ImportedWorld(SwnSystem{{{.name = "Known",
                                     .attributes = {{"description", description}},
                                     .secrets = {{"tags", marked_text()}},
                                     .tag_texts = {{"Known", marked_text()}}},
                                    {.name = hidden_planet, .hidden = true},
                                    {.kind = SwnKind::moon, .name = marked_text(), .at = hidden_planet}}});
  }

  void mark_detail(Node& detail, bool is_all_secret) {
    for (Node& part : detail.children()) {
      for (Node& item : part.children()) {
        if (part.key() == "gm" || part.key() == "conditions") item = extra_key(item.key(), marked_text());
        if (part.key() == "planets" || part.key() == "sites") item.set("notes", marked_text());
        if (part.key() == "features" && is_all_secret) item.set("text", marked_text());
      }
    }
    add_own_keys(detail);
  }

  /// Gives one to every map, at any depth.
  void add_own_keys(Node& node) {
    for (Node& child : node.children()) add_own_keys(child);
    if (node.is_map()) node.children().push_back(own_key());
  }

  /// The players must not learn whether there is a hidden route, a removed one or none at all.
  void make_secret(const Route& route) {
    std::erase_if(region_.routes, [&](const Route& other) { return other.ends() == route.ends(); });
    region_.former_hidden_routes.erase(route.ends());
    const int face = secret_dice_.die(4);
    if (face == 1) region_.former_hidden_routes.insert(route.ends());
    if (face > 2) region_.routes.push_back({route.from, route.to, secret_dice_.one_of(every<Tier>()), true});
  }

  Region region_;
  Random public_dice_;
  Random secret_dice_;
  int known_texts_ = 0;
};

}  // namespace

MarkedSector marked_sector(const std::string& seed, int version) { return SecretPlanter(seed, version).run(); }

}  // namespace starlane::test

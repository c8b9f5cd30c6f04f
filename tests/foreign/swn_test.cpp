#include "foreign/foreign_text.hpp"
#include "generators/detail/detail.hpp"
#include "sector/regions.hpp"
#include "sector/secrets.hpp"
#include "support/catch.hpp"

namespace starlane::test {

TEST_CASE("an export of Sectors Without Number keeps its numbers, notes and worlds") {
  const Imported read = imported(fixture("ember.json"));
  CHECK(read.warnings.empty());
  const Region region = region_in(written(read.region));
  CHECK(region.systems == read.region.systems);
  CHECK(region.title() == "Ember Tau");
  CHECK(distance(find_hex(region, "0000"), find_hex(region, "0101")) == 2);
  const System& orrin = find_system(region, "0000");
  CHECK(orrin.notes == "An old yellow sun\nCustoms: Bribes are expected");
  CHECK(orrin.secret == "Zqxjnote");
  CHECK(to_string(orrin.profile).starts_with("04T5S4T"));
  CHECK(find_system(region, "0709").hidden.whole);
  const SystemDetail detail = detail_of(&region, orrin);
  CHECK(detail.capital()->at == "Zqxjworld");
  CHECK(detail.planet_of("Zqxjmoon")->name == "Zqxjworld");
  CHECK(detail_of(&region, find_system(region, "The Drain")).stars.front().type == system_detail::StarType::black_hole);
}

TEST_CASE("what Sectors Without Number hides stays hidden, and changes nothing that the players see") {
  const auto for_players = [](const std::string& json) {
    Region region = imported(json).region;
    store_details(region);
    Region seen = players_view(region_in(written(region)));
    store_details(seen);
    return written(seen);
  };
  const std::string shown = for_players(fixture("ember.json"));
  CHECK_THAT(lower_case(shown), !says("zqxj") && !says("civil war") && says("00t3l0-"));
  CHECK_THAT(shown, says("Mossgiel") && says("Trade Hub") && says("It rains") && says("Two sisters") &&
                        says("A quiet corner"));
  CHECK(shown == for_players(replaced(fixture("ember.json"), "Billions of inhabitants", "Outpost")));
  CHECK_THAT(for_players(replaced(fixture("ember.json"), "tag.civilWar", "tag.x9Kq")),
             !says("Civil War") && !says("Trade Hub"));
}

TEST_CASE("a hidden planet is a secret of the map, even if it changes no profile") {
  Region region = imported(fixture("ember.json")).region;
  CHECK_FALSE(has_secrets(players_view(region)));
  for (System& system : region.systems) system.hidden = {};
  CHECK(has_secrets(region));
}

TEST_CASE("a part of an export that cannot be used is named") {
  CHECK_THAT(imported(replaced(fixture("ember.json"), "Corrosive", "Ätzend")).warnings,
             says("atmosphere 'Ätzend' is kept"));
  CHECK_THAT(imported(replaced(fixture("ember.json"), R"("parent": "p2")", R"("parent": "m1")")).warnings,
             says("belongs to no system"));
}

TEST_CASE("a list of hexes and names has the rest rolled, the same each time") {
  const std::string list = "Name;Hex;Notes;Owner\nAsh;101;Old;Me\nBrumal;0202;;\nLost;99;;\n";
  const Imported read = imported(list);
  CHECK_THAT(read.warnings, says("s.txt:4: '99' is not a hex"));
  CHECK(distance(find_hex(read.region, "Ash"), find_hex(read.region, "Brumal")) == 2);
  CHECK(find_system(read.region, "0101").profile.unknown == FieldSet{});
  CHECK_THAT(written(read.region), says("notes: Old") && says("Owner: Me"));
  CHECK(written(read.region) == written(imported(list).region));
  CHECK(profile_at(imported("hex,name\n0101,Br\u00FCmal").region, "0101") ==
        profile_at(imported("hex,name\n0101,Bru\u0308mal").region, "0101"));
  CHECK_THAT(written(imported("hex,name\nC0304,Ash").region), says("starlane-sector/1") && says("-C0304"));
}

}  // namespace starlane::test

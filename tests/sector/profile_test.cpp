#include "sector/profile.hpp"

#include "sector/describe.hpp"
#include "sector/regions.hpp"
#include "support/catch.hpp"

namespace starlane::test {

TEST_CASE("a profile is read as people type it") {
  for (const char* typed :
       {"32M2A3X-4K", "32m2a3x-4k", "32M2A3X - 4K", "32M2A3X–4K", " 32M2A3X4K ", "32M2A3X\u00A0−\u00A04K"}) {
    CHECK(to_string(parse_profile(typed)) == "32M2A3X-4K");
  }
  for (const char* typed : {"00N0V0--0I", "00N0V0- - 0I", "00N0V0—0I"})
    CHECK(to_string(parse_profile(typed)) == "00N0V0--0I");
  for (const char* typed : {"22M1A3X", "22M1A3-", "15B5H4R-5K", "2?M1A3?-??"})
    CHECK(to_string(parse_profile(typed)) == typed);
}

TEST_CASE("each character lands in its own field") {
  CHECK(parse_profile("15B3H4R-2K") == Profile{1, 5, Resource::biological, 3, Power::hegemonic, 4,
                                               Distinction::restricted, 2, NetworkRole::chokepoint});
}

TEST_CASE("a mistyped profile gets a caret under the character") {
  CHECK_THROWS_WITH(parse_profile("32Q2A3X-4K"),
                    says("Rx (resource) must be one of N T I M B S C X\n  32Q2A3X-4K\n    ^"));
  CHECK_THROWS_WITH(parse_profile("32M2A3X - 7K"), says("\n  32M2A3X - 7K\n            ^"));
  CHECK_THROWS_WITH(parse_profile("32M2A"), says("it ends before Tn"));
  CHECK_THROWS_WITH(parse_profile("32M2A3X-4KK"), says("it should end after Nr"));
  CHECK_FALSE(try_parse_profile(""));
}

TEST_CASE("fields and their characters go by their words too") {
  CHECK(find_field("Population") == Field::pp);
  CHECK(find_field("role") == Field::nr);
  CHECK(parse_code(Field::rx, "Raw Materials") == 'M');
  CHECK(parse_code(Field::dx, "none") == '-');
  CHECK_THROWS_WITH(parse_code(Field::pp, "6"), says("5 dense"));
}

TEST_CASE("a sentence says only what is known") {
  CHECK(profile_sentence(parse_profile("21I3C1W-2H")) ==
        "A settled system run by a corporation, with industry and something inexplicable; arrivals are checked.");
  CHECK(profile_sentence(parse_profile(std::string(9, '?'))) == "A system.");
}

TEST_CASE("an id names a hex, in a sector at any place") {
  CHECK(parse_hex_id("ORT-CASe-g0304", {}) == HexId{"ORT", "CASe", {18, 13}});
  CHECK(SectorGrid().tail_of({-1, -1}) == "P0810");
  CHECK(SectorGrid().sector_position_of({-1, 40}) == Hex{-1, 1});
  for (const char* id : {"A-B-A0901", "A-B-A0111", "A-B-Q0101", "A-B-A0001"})
    CHECK_THROWS_WITH(parse_hex_id(id, {}), says("off the grid"));
  CHECK_THROWS_WITH(parse_hex_id("../x-B-A0101", {}), says("is not an id"));
}

TEST_CASE("a system is found by its id, its tail or its name") {
  const Region region = region_in(R"(systems:
    - {id: R-ONE-A0101, name: Éowyn's Rest, sep: 22M1A3X}
    - {id: R-ONE-B0101, name: Twin, sep: 22M1A3X}
    - {id: R-TWO-A0101, name: twin, sep: 22M1A3X})");
  for (const char* typed : {"r-one-a0101", "ONE-A0101", "EOWYN'S REST"}) CHECK(find_hex(region, typed) == Hex{0, 0});
  CHECK(find_hex(region, "B0101") == Hex{8, 0});
  CHECK(find_hex(region, "B0102") == Hex{8, 1});
  CHECK_THROWS_AS(find_system(region, "B0102"), Refused);
  CHECK_THROWS_WITH(find_hex(region, "A0101"), says("R-ONE-A0101 (Éowyn's Rest) or R-TWO-A0101 (twin)"));
  CHECK_THROWS_WITH(find_hex(region, "TWIN"), says("could be"));
  CHECK_THROWS_WITH(find_hex(region, "Twim"), says("did you mean"));
}

}  // namespace starlane::test

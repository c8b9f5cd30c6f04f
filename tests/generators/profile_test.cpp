#include "generators/profile.hpp"

#include <algorithm>

#include "support/catch.hpp"
#include "support/script.hpp"

// Every face of every die, against the rules restated apart from tables/.

namespace starlane::test {
namespace {

int band(int total) { return std::clamp((total - 2) / 2, 0, 5); }
char digit(int number) { return static_cast<char>('0' + number); }

/// The character that a step gives. It must use exactly these faces.
char step(Field field, Profile profile, const std::deque<int>& faces, Preset preset = Preset::book) {
  static const Rulebook rulebook;
  static const std::array rules{ProfileRules(rulebook, Preset::book), ProfileRules(rulebook, Preset::settled)};
  Script script(faces);
  rules[static_cast<std::size_t>(preset)].roll_field(field, profile, script);
  return script.used_up() ? code_of(profile, field) : '!';
}

void check_two_dice(int first, int second, Preset preset) {
  const int total = first + second;
  const int kind = preset == Preset::settled ? 1 : 0;
  const auto rolled = [&](Field field, const Profile& profile) {
    return step(field, profile, {first, second}, preset);
  };
  REQUIRE(rolled(Field::hz, {}) == "..54433222110"[total]);
  for (int level = 0; level <= 5; ++level) {
    REQUIRE(rolled(Field::rx, {.hazard = level}) == (level < 4 ? "..NBTTMMMICSX" : "..NMMMMMMMCSX")[total]);
    REQUIRE(rolled(Field::pp, {.hazard = level}) == std::min(digit(band(total - level + (2 * kind))), "555521"[level]));
    for (const Power power : every<Power>()) {
      // In the order V A L C S H E.
      const int access =
          std::array{-2, -1, 0, 1, 0, 2, 1}[static_cast<std::size_t>(power)] - ((level + 1) / 2) + (2 * kind);
      REQUIRE(rolled(Field::ac, {.hazard = level, .power = power}) == digit(5 - band(total + access)));
      const int tension = std::array{-2, 2, 0, 0, 0, 1, 0}[static_cast<std::size_t>(power)] +
                          std::array{-3, -1, -1, 0, 1, 2}[static_cast<std::size_t>(level)] - kind;
      REQUIRE(rolled(Field::tn, {.population = level, .power = power}) == digit(band(total + tension)));
      REQUIRE(rolled(Field::tn, {.resource = Resource::strategic, .population = level, .power = power}) ==
              digit(band(total + tension + 1)));
    }
  }
}

}  // namespace

TEST_CASE("the worked case") {
  const Rulebook rulebook;
  Script script({3, 4, 3, 4, 3, 3, 3, 5, 5, 4, 4, 5, 1});
  CHECK(to_string(ProfileRules(rulebook, Preset::book).roll_profile(script)) == "22M1A3X");
  CHECK(script.used_up());
}

TEST_CASE("step 0, presence") {
  for (const auto& [density, least] :
       {std::pair(Density::sparse, 5), {Density::standard, 4}, {Density::dense, 3}, {Density::cluster, 2}}) {
    for (int face = 1; face <= 6; ++face) {
      Script script({face});
      CHECK(ProfileRules::roll_presence(density, script) == (face >= least));
    }
  }
}

TEST_CASE("the steps of 2d6, by the book and settled") {
  for (int dice = 0; dice < 36; ++dice) {
    for (const Preset preset : every<Preset>()) check_two_dice(1 + (dice / 6), 1 + (dice % 6), preset);
  }
}

TEST_CASE("step 4, power") {
  CHECK(step(Field::pw, {.power = Power::state}, {}) == 'V');
  for (int cell = 0; cell < 30; ++cell) {
    CHECK(step(Field::pw, {.population = 1 + (cell / 6)}, {1 + (cell % 6)}) == "VVAAEEALLCEAALLCSELCCSSHCSSHHE"[cell]);
  }
}

TEST_CASE("step 7, distinctiveness") {
  for (int face = 1; face <= 6; ++face) {
    CHECK(step(Field::dx, {.hazard = 5, .resource = Resource::exotic}, {face}) == ".PPXXHH"[face]);
    CHECK(step(Field::dx, {}, {3, 4, face}) == ".TTTCCC"[face]);
    if (face != 4) CHECK(step(Field::dx, {}, {6, face}) == ".XPH.RW"[face]);
    if (face <= 2) {
      CHECK(step(Field::dx, {.hazard = 3}, {face}) == '-');
      CHECK(step(Field::dx, {.hazard = 4}, {face, face}) == '-');
    } else {
      CHECK(step(Field::dx, {.hazard = 4}, {face, 5}) == 'R');
      CHECK(step(Field::dx, {.hazard = 5}, {2, face, 6}) == 'W');
    }
  }
}

}  // namespace starlane::test

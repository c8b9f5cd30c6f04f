#pragma once

#include "core/random.hpp"
#include "generators/detail/detail.hpp"

namespace starlane::test {

/// Any profile that a GM could write, whether or not the dice can give it.
inline Profile any_profile(Random& random) {
  std::string text;
  for (const Field field : every<Field>()) {
    if (field == Field::ni) text += '-';
    text += random.one_of(codes_of(field));
  }
  return parse_profile(text);
}

/// One sector with a system of any profile in every other hex, each on a route with the next.
inline Region region_of_any_profiles(const std::string& seed, int columns = sector_columns) {
  Region region{.name = "Test", .code = "TES", .seed = seed, .sectors = {{.name = "Test", .code = "TES"}}};
  region.sectors.front().subsectors.set();
  Random random{Seed(seed)};
  for (int column = 0; column < columns; ++column) {
    for (int row = 0; row < sector_rows; row += 2) {
      System system{.hex = {column, row}, .name = formatted("Star{}x{}", column, row), .profile = any_profile(random)};
      if (system.profile.belongs_to_a_polity()) system.polity = random.one_of(book_polities()).id;
      region.systems.push_back(std::move(system));
      if (row % 4 == 2) region.routes.push_back({{column, row - 2}, {column, row}});
    }
  }
  region.index_systems();
  return region;
}

inline std::string text_of(const SystemDetail& detail) { return to_text(detail_page(detail), {.width = 1000}); }

}  // namespace starlane::test

#include <cstdint>

#include "core/referees.hpp"
#include "oracle/table_check.hpp"
#include "oracle/table_file.hpp"
#include "oracle/table_roll.hpp"

// Each input goes to every reader.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace starlane;
  for (const char* name : {"a.md", "a.csv", "a.txt", "a.yaml", "a"}) {
    try {
      const std::vector<Table> tables = read_table_file(decode_text(name, {reinterpret_cast<const char*>(data), size}));
      const Table& table = tables.back();
      SeededReferee referee{Seed("fuzz")};
      roll_table(table, {.modifier = 1, .edge = Edge::advantage}, {}, referee);
      table_from_node(table_to_node(table), "");
      if (table.dice.size() < 6) check_rows(table);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer
    }
  }
  return 0;
}

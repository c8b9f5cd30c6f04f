#include "document/delimited.hpp"

#include "document/markdown.hpp"
#include "document/read.hpp"
#include "document/sheet.hpp"
#include "support/catch.hpp"

namespace starlane {
namespace {

std::vector<Words> rows_of(std::string bytes) {
  const TextFile file = decode_text("f.csv", std::move(bytes));
  std::vector<Words> rows;
  read_records(file, guess_delimiter(file), [&](Record&& record) { rows.push_back(std::move(record.cells)); });
  return rows;
}

}  // namespace

TEST_CASE("a table reads the same however a spreadsheet saved it") {
  const std::vector<Words> expected{{"d", "é"}, {"1", "a, b"}};
  CHECK(rows_of("d,é\n1,\"a, b\"\n") == expected);
  CHECK(rows_of("\xEF\xBB\xBF"
                "d;é\r\n;\r\n1; a, b \r\n") == expected);
  CHECK(rows_of("sep=|\nd|é\r1|a, b") == expected);
  CHECK(rows_of({"\xFF\xFE"
                 "d\0\t\0\xE9\0\n\0"
                 "1\0\t\0a\0,\0 \0b\0",
                 22}) == expected);
}

TEST_CASE("a would-be formula is guarded, and the reader takes the guard off") {
  const Words cells{"=SUM(A1)", "'=x", "-3", "@a", "'tis", "a\"b", "two\nlines"};
  const std::string row = delimited_row(cells, ',');
  CHECK(row == "'=SUM(A1),''=x,-3,'@a,'tis,\"a\"\"b\",\"two\nlines\"\n");
  CHECK(rows_of(row) == std::vector<Words>{cells});
}

TEST_CASE("an unclosed quotation names its line, counting those inside cells") {
  CHECK_THROWS_WITH(rows_of("a,\"b\nc\"\nd,\"e\nf,g\n"), test::says("f.csv:3: a quotation mark"));
  CHECK(rows_of("1,\"Lucky\" Jim\n") == std::vector<Words>{{"1", "\"Lucky\" Jim"}});
}

TEST_CASE("text stays text in Markdown") {
  CHECK(markdown_row({"a|b", "</text>", "[[x]]", "1. go", "-3"}) ==
        "| a\\|b | \\</text\\> | \\[\\[x\\]\\] | 1\\. go | -3 |\n");
  CHECK(markdown_fence("```\n") == "``````\n```\n``````\n");
}

TEST_CASE("a terminal escape is written harmlessly, and comes back as itself") {
  const Words cells{"red\x1b[31m", "'\"quoted\"", "\u202Eleft", "a\\b"};
  const std::string row = delimited_row(cells, '\t');
  CHECK(printable(row) == row);
  CHECK_THAT(row, test::says("red\\u001b[31m"));
  CHECK(rows_of(row) == std::vector<Words>{cells});
  CHECK(rows_of("1,'\"Lucky\"\n") == std::vector<Words>{{"1", "'\"Lucky\""}});
}

TEST_CASE("a sheet has a row for each record, and a column for each key") {
  const Node data = read_yaml("{seed: 1, tags: [a], ports: [{id: A, fee: {dock: 5}}, {id: B, sells: [ore]}]}", {});
  CHECK(sheet_of(records_in(data)) == Sheet{{"id", "fee.dock", "sells"}, {"A", "5", ""}, {"B", "", R"(["ore"])"}});
  CHECK(sheet_of(records_in(read_yaml("{tick: 3, debt: null}", {}))) == Sheet{{"tick", "debt"}, {"3", ""}});
}

TEST_CASE("an endless cell is refused") {
  CHECK_THROWS_WITH(rows_of("a\n" + std::string(1'000'001, 'x')), test::says("f.csv:2: a cell is longer"));
}

}  // namespace starlane

#include "foreign/traveller/t5_tables.hpp"

#include <algorithm>
#include <set>

#include "document/delimited.hpp"

namespace starlane {
namespace {

std::optional<TravellerField> field_headed(const std::string& heading) {
  using enum TravellerField;
  static const std::map<std::string, TravellerField> other_headings{
      {"b", bases},       {"base", bases},          {"z", zone},
      {"a", allegiance},  {"al", allegiance},       {"n", nobility},
      {"w", worlds},      {"stellar", stars},       {"stellar-data", stars},
      {"codes", remarks}, {"trade-codes", remarks}, {"comments", remarks}};
  const auto other = other_headings.find(slug(heading));
  return other != other_headings.end() ? other->second : find_enum<TravellerField>(heading);
}

bool names_t5_fields(const Words& headings) {
  return std::ranges::count(headings, "hex", slug) > 0 && std::ranges::count(headings, "uwp", slug) > 0;
}

/// Turns the cells under a header into rows.
class T5Rows {
 public:
  explicit T5Rows(const Warn& warn) : warn_(warn) {}

  bool has_header() const { return !headings_.empty(); }
  std::vector<WorldRow> finish() { return std::move(rows_); }

  void take(Record&& record) {
    if (!has_header()) {
      if (names_t5_fields(record.cells)) read_header(record);
    } else if (record.cells != headings_ && !record.cells.front().starts_with('#')) {
      read_row(record);
    }
  }

 private:
  void read_header(const Record& record) {
    headings_ = record.cells;
    std::set<std::string> seen;
    for (const std::string& heading : headings_) {
      auto field = field_headed(heading);
      // Some files have both Remarks and Comments, and the second is then a column like any other.
      if (field && std::ranges::count(fields_, field) > 0) field.reset();
      if (!heading.empty() && !seen.insert(lower_case(heading)).second)
        throw BadInput(record.location, formatted("there are two '{}' columns", heading));
      if (slug(heading) == "hex") hex_column_ = fields_.size();
      fields_.push_back(field);
    }
  }

  void read_row(Record& record) {
    WorldRow& row = rows_.emplace_back(WorldRow{record.location});
    for (std::size_t index = 0; index < record.cells.size(); ++index) {
      std::string& cell = record.cells[index];
      if (cell.empty()) continue;
      if (index >= headings_.size() || headings_[index].empty()) {
        warn_(at_location(record.location,
                          formatted("'{}' is in a column with no heading, so it is left out", shortened(cell, 30))));
      } else if (index == hex_column_) {
        row.hex = std::move(cell);
      } else if (const auto field = fields_[index]) {
        (field == TravellerField::name ? row.name : row.world.fields[*field]) = std::move(cell);
      } else {
        row.world.other_columns.push_back({headings_[index], std::move(cell)});
      }
    }
  }

  const Warn& warn_;
  Words headings_;
  std::vector<std::optional<TravellerField>> fields_;
  std::size_t hex_column_ = 0;
  std::vector<WorldRow> rows_;
};

/// T5 has no quoting, so a name keeps its quotation marks. Only those that a spreadsheet must have added are removed.
Words tab_cells(std::string_view line, bool quotes_all_text) {
  Words cells;
  for (std::string_view cell : split(line, '\t')) {
    cell = trimmed(cell);
    const bool has_quotes = cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"');
    const std::string_view inner = has_quotes ? cell.substr(1, cell.size() - 2) : cell;
    const bool is_quoted = has_quotes && (quotes_all_text || inner.find(',') != std::string_view::npos ||
                                          inner.find("\"\"") != std::string_view::npos);
    cells.push_back(is_quoted ? replaced(inner, "\"\"", "\"") : std::string(cell));
  }
  return cells;
}

bool is_ignored_line(std::string_view line) { return trimmed(line).empty() || line.starts_with('#'); }

std::size_t next_line_to_read(std::span<const std::string_view> lines, std::size_t index) {
  while (index < lines.size() && is_ignored_line(lines[index])) ++index;
  return index;
}

/// Text that was copied from a web page has no-break spaces.
std::string with_plain_spaces(std::string_view line) { return replaced(line, "\u00A0", " "); }

bool is_rule_of_dashes(std::string_view line) {
  return trimmed(line).starts_with('-') && with_plain_spaces(line).find_first_not_of("- \t") == std::string::npos;
}

/// Cuts a line where the columns start. It stops at a cell that runs into the next, since the rest is then misplaced.
Words column_cells(std::string_view line, const std::vector<std::size_t>& starts) {
  const std::u32string letters = code_points(with_plain_spaces(line));
  Words cells;
  for (std::size_t index = 0; index < starts.size(); ++index) {
    const std::size_t start = std::min(starts[index], letters.size());
    const std::size_t end = index + 1 < starts.size() ? starts[index + 1] : std::u32string::npos;
    if (end <= letters.size() && letters[end - 1] != U' ' && letters[end - 1] != U'\t') break;
    cells.emplace_back(trimmed(utf8(std::u32string_view(letters).substr(start, end - start))));
  }
  return cells;
}

}  // namespace

std::string_view t5_heading_of(TravellerField field) {
  constexpr auto headings = ids("Name", "UWP", "Bases", "Remarks", "Zone", "PBG", "Allegiance", "Stars", "{Ix}", "(Ex)",
                                "[Cx]", "Nobility", "W");
  return headings.at(static_cast<std::size_t>(field));
}

bool starts_t5_columns(std::span<const std::string_view> lines, std::size_t index) {
  const std::size_t next = is_ignored_line(lines[index]) ? lines.size() : next_line_to_read(lines, index + 1);
  return next < lines.size() && is_rule_of_dashes(lines[next]) &&
         names_t5_fields(words_of(with_plain_spaces(lines[index])));
}

std::vector<WorldRow> read_t5_table(const TextFile& file, const Warn& warn) {
  T5Rows rows(warn);
  const auto lines = lines_of(file.text);
  bool quotes_all_text = false;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (is_ignored_line(lines[index])) continue;
    if (!rows.has_header()) quotes_all_text = lines[index].find('"') != std::string_view::npos;
    rows.take({file.at_line(static_cast<int>(index) + 1), tab_cells(lines[index], quotes_all_text)});
  }
  if (!rows.has_header())
    read_records(file, guess_delimiter(file), [&](Record&& record) { rows.take(std::move(record)); });
  return rows.finish();
}

std::vector<WorldRow> read_t5_columns(const TextFile& file, const Warn& warn) {
  T5Rows rows(warn);
  const auto lines = lines_of(file.text);
  std::size_t index = 0;
  while (index < lines.size() && !starts_t5_columns(lines, index)) ++index;
  if (index == lines.size()) return {};
  const std::string rule = with_plain_spaces(lines[next_line_to_read(lines, index + 1)]);
  std::vector<std::size_t> starts;
  for (std::size_t at = rule.find('-'); at != std::string_view::npos; at = rule.find('-', rule.find(' ', at)))
    starts.push_back(at);
  starts.front() = 0;
  for (; index < lines.size(); ++index) {
    if (is_ignored_line(lines[index]) || is_rule_of_dashes(lines[index])) continue;
    Record record{file.at_line(static_cast<int>(index) + 1), column_cells(lines[index], starts)};
    if (record.cells.size() < starts.size()) {
      const std::string cause = formatted("column {} runs past its dashes", record.cells.size() + 1);
      if (!rows.has_header()) throw BadInput(record.location, cause);
      warn(at_location(record.location, cause + ", so it and the rest of this line are left out"));
    }
    if (!record.cells.empty()) rows.take(std::move(record));
  }
  return rows.finish();
}

}  // namespace starlane

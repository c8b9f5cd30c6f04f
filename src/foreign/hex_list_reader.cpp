#include "foreign/hex_list_reader.hpp"

#include <algorithm>
#include <set>

#include "document/delimited.hpp"
#include "foreign/import_builder.hpp"
#include "sector/network.hpp"
#include "sector/secrets.hpp"
#include "sector/setting_file.hpp"

namespace starlane {
namespace {

enum class ListColumn { hex, name, sep, polity, notes, secret, hidden };
constexpr auto enum_ids(ListColumn /*tag*/) { return ids("hex", "name", "sep", "polity", "notes", "secret", "hidden"); }

class HexListReader {
 public:
  HexListReader(const TextFile& file, const Warn& warn) : file_(file), warn_(warn) {
    read_records(file, guess_delimiter(file), [&](Record&& record) {
      if (header_.cells.empty()) {
        try_as_header(std::move(record));
      } else if (record.cells != header_.cells && !record.cells.front().starts_with('#')) {
        rows_.push_back(std::move(record));
      }
    });
    if (header_.cells.empty()) throw BadInput(file.at_line(1), "no row names the columns 'hex' and 'name'");
  }

  Region read() const {
    const SectorGrid grid = grid_of_rows();
    ImportBuilder builder(file_, grid, warn_);
    builder.start_sector({});
    for (const Record& row : rows_) {
      const auto hex = read_hex_cell(cell(row, ListColumn::hex), grid);
      if (const auto* why = std::get_if<std::string>(&hex)) {
        warn_of_lost_line(warn_, row.location, *why);
      } else {
        builder.add_system(system_in(row, std::get<Hex>(hex), builder), cell(row, ListColumn::polity), row.location);
      }
    }
    builder.place_systems();
    Region& region = builder.region();
    region.sectors.front().subsectors = block_around(region.sectors.front().subsectors);
    region.routes = derive_routes(region);
    rename_clashing_keys(region, warn_);
    return std::move(region);
  }

 private:
  static std::optional<ListColumn> column_called(const std::string& heading) {
    if (slug(heading) == "note") return ListColumn::notes;
    return slug(heading) == "profile" ? ListColumn::sep : find_enum<ListColumn>(heading);
  }

  void try_as_header(Record&& record) {
    const auto has = [&](ListColumn column) { return std::ranges::count(record.cells, column, column_called) > 0; };
    if (!has(ListColumn::hex) || !has(ListColumn::name)) return;
    header_ = std::move(record);
    std::set<std::string> seen;
    for (std::size_t index = 0; index < header_.cells.size(); ++index) {
      const std::string& heading = header_.cells[index];
      const auto column = column_called(heading);
      if (!heading.empty() && !seen.insert(column ? std::string(id_of(*column)) : heading).second)
        throw BadInput(header_.location, formatted("there are two '{}' columns", heading));
      if (column) columns_[*column] = index;
    }
  }

  std::string_view cell(const Record& row, ListColumn column) const {
    const auto index = columns_[column];
    return index && *index < row.cells.size() ? std::string_view(row.cells[*index]) : std::string_view();
  }

  /// The form of the hexes is all that tells the grids apart.
  SectorGrid grid_of_rows() const {
    const auto is_on = [&](GridKind kind) {
      return [=, this](const Record& row) {
        return std::holds_alternative<Hex>(read_hex_cell(cell(row, ListColumn::hex), SectorGrid(kind)));
      };
    };
    if (std::ranges::any_of(rows_, is_on(GridKind::starlane))) return {};
    const auto from_zero = std::ranges::find_if(
        rows_, [&](const Record& row) { return is_on(GridKind::swn)(row) && !is_on(GridKind::traveller)(row); });
    if (from_zero == rows_.end()) return SectorGrid(GridKind::traveller);
    warn_(at_location(from_zero->location,
                      "this hex is counted from 00, so all are read as on the grid of Sectors Without Number"));
    return SectorGrid(GridKind::swn);
  }

  System system_in(const Record& row, Hex hex, ImportBuilder& builder) const {
    System system{.hex = hex,
                  .name = std::string(cell(row, ListColumn::name)),
                  .notes = std::string(cell(row, ListColumn::notes)),
                  .hidden = parse_secrets(cell(row, ListColumn::hidden), row.location),
                  .secret = std::string(cell(row, ListColumn::secret))};
    const std::string_view profile = cell(row, ListColumn::sep);
    // A hidden name must not decide the profile that the players see.
    system.profile = profile.empty()
                         ? builder.profile_for({.hex = hex, .name = system.hidden.name ? "" : system.name}, {}, {})
                         : parse_profile(profile, row.location);
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
      if (row.cells[index].empty()) continue;
      if (index >= header_.cells.size() || header_.cells[index].empty())
        throw BadInput(row.location, formatted("'{}' is in a column with no heading", shortened(row.cells[index], 30)));
      if (!column_called(header_.cells[index])) system.extras.push_back(own_key(index, row.cells[index]));
    }
    return system;
  }

  Node own_key(std::size_t index, const std::string& text) const {
    const std::string& heading = header_.cells[index];
    const bool is_taken = has_word({"id", "traveller", "swn"}, lower_case(heading));
    Node extra = extra_key(is_taken ? "my_" + heading : heading, text);
    // A warning about the key must point to its heading.
    extra.origin() = {&intern(file_.name), static_cast<std::uint32_t>(header_.location.line)};
    return extra;
  }

  const TextFile& file_;
  const Warn& warn_;
  Record header_;
  EnumMap<ListColumn, std::optional<std::size_t>> columns_;
  std::vector<Record> rows_;
};

}  // namespace

Region read_hex_list(const TextFile& file, const Warn& warn) { return HexListReader(file, warn).read(); }

}  // namespace starlane

#include "document/sheet.hpp"

#include <algorithm>
#include <map>

#include "document/write.hpp"

namespace starlane {
namespace {

/// Fills a sheet a row at a time, adding columns as their keys appear.
class SheetFiller {
 public:
  void add_row(const Node& record) {
    sheet_.emplace_back();
    add_cells(record, "");
  }

  Sheet take() {
    for (Words& row : sheet_) row.resize(columns_.size());
    return std::move(sheet_);
  }

 private:
  void add_cells(const Node& map, const std::string& prefix) {
    for (const Node& entry : map.children()) {
      if (entry.is_map()) {
        add_cells(entry, prefix + entry.key() + '.');
        continue;
      }
      const auto [column, is_new] = columns_.emplace(prefix + entry.key(), columns_.size());
      if (is_new) sheet_.front().push_back(column->first);
      sheet_.back().resize(columns_.size());
      if (!entry.is_null()) sheet_.back()[column->second] = entry.is_list() ? to_json(entry) : entry.as_text();
    }
  }

  Sheet sheet_{Words{}};
  std::map<std::string, std::size_t> columns_;
};

}  // namespace

Sheet sheet_of(std::span<const Node> records) {
  if (records.empty()) return {};
  SheetFiller filler;
  for (const Node& record : records) filler.add_row(record);
  return filler.take();
}

std::span<const Node> records_in(const Node& data) {
  for (const Node& entry : data.children()) {
    if (entry.is_list() && std::ranges::all_of(entry.children(), &Node::is_map)) return entry.children();
  }
  return {&data, 1};
}

}  // namespace starlane

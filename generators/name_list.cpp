#include "generators/name_list.hpp"

#include <algorithm>

#include "core/files.hpp"
#include "document/delimited.hpp"
#include "document/read.hpp"

namespace starlane {
namespace {

bool is_names_heading(std::string_view cell) { return slug(cell) == "name" || slug(cell) == "names"; }

/// The column headed "name", or else every cell.
Words names_in_cells(const TextFile& file) {
  Words names;
  std::optional<std::size_t> column;
  read_records(file, guess_delimiter(file), [&](Record&& record) {
    const auto heading = std::ranges::find_if(record.cells, is_names_heading);
    if (!column && heading != record.cells.end()) {
      column = static_cast<std::size_t>(heading - record.cells.begin());
      names.clear();
    } else if (!column) {
      names.insert(names.end(), record.cells.begin(), record.cells.end());
    } else if (*column < record.cells.size()) {
      names.push_back(record.cells[*column]);
    }
  });
  return names;
}

Words names_in_lines(const TextFile& file) {
  Words names;
  for (std::string_view line : lines_of(file.text)) {
    line = trimmed(line);
    if (line.starts_with("- ") || line.starts_with("* ")) line = trimmed(line.substr(2));
    if (!line.starts_with('#')) names.emplace_back(line);
  }
  return names;
}

}  // namespace

std::variant<NameStyle, Words> read_names(const TextFile& file) {
  const std::string extension = extension_of(file.name);
  Words names;
  if (extension == "yaml" || extension == "yml" || extension == "json") {
    const Node document = read_document(file);
    if (document.find("parts") != nullptr) return NameStyle(document);
    for (const Node& name : (document.is_map() ? document["names"] : document).items()) names.push_back(name.as_text());
  } else {
    names = extension == "csv" || extension == "tsv" ? names_in_cells(file) : names_in_lines(file);
  }
  std::erase(names, "");
  if (names.empty()) throw BadInput(file.at_line(1), "there are no names in this file; write one on each line");
  return names;
}

}  // namespace starlane

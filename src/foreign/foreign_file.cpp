#include "foreign/foreign_file.hpp"

#include <iconv.h>

#include <algorithm>

#include "foreign/hex_list_reader.hpp"
#include "foreign/swn_reader.hpp"
#include "foreign/traveller/legacy_sec.hpp"
#include "foreign/traveller/reader.hpp"
#include "foreign/traveller/t5_tables.hpp"
#include "sector/sector_table.hpp"

namespace starlane {
namespace {

std::optional<std::string> from_windows_1252(std::string bytes) {
  std::string text(bytes.size() * 3, '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv_t converter = iconv_open("UTF-8", "WINDOWS-1252");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  text.resize(text.size() - out_left);
  return in_left == 0 ? std::optional(std::move(text)) : std::nullopt;
}

/// Whether the line starts one of the keys that every YAML sector or save has.
bool starts_a_key_of_ours(std::string_view line) {
  constexpr std::size_t longest_opening = 12;
  const std::string opening = lower_case(trimmed(line).substr(0, longest_opening));
  return opening.starts_with("format: s") || opening.starts_with("systems:") || opening.starts_with("\"systems\":");
}

std::optional<ForeignFormat> format_of_headings(const Words& headings) {
  const auto has = [&](std::string_view word) {
    return std::ranges::any_of(headings, [&](const std::string& heading) { return slug(heading) == word; });
  };
  if (!has("hex")) return std::nullopt;
  if (has("uwp")) return ForeignFormat::traveller_table;
  return has("name") ? std::optional(ForeignFormat::hex_list) : std::nullopt;
}

/// The first line that is a header or a world decides.
std::optional<ForeignFormat> format_of_lines(std::string_view text) {
  constexpr std::size_t opening_bytes = 32'768;
  const auto lines = lines_of(text.substr(0, text.find_first_of("\r\n", opening_bytes)));
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string_view line = lines[index];
    if (starts_a_key_of_ours(line)) return std::nullopt;
    if (line.starts_with('#')) continue;
    if (starts_t5_columns(lines, index)) return ForeignFormat::traveller_columns;
    for (const char delimiter : {'\t', ',', ';'}) {
      const auto cells = split(line, delimiter);
      const Words headings(cells.begin(), cells.end());
      if (names_sector_columns(headings)) return std::nullopt;
      if (const auto format = format_of_headings(headings)) return format;
    }
    if (is_legacy_world(line)) return ForeignFormat::legacy_sec;
  }
  return std::nullopt;
}

}  // namespace

TextFile decode_sector_text(const std::string& name, std::string bytes) {
  if (first_invalid_byte(bytes)) {
    auto text = from_windows_1252(bytes);
    if (text && foreign_format_of({name, *text}) == ForeignFormat::legacy_sec) bytes = *std::move(text);
  }
  return decode_text(name, std::move(bytes));
}

std::optional<ForeignFormat> foreign_format_of(const TextFile& file) {
  const std::string_view text = file.text;
  if (text.starts_with("format:")) return std::nullopt;
  if (trimmed(text).starts_with('{')) return is_swn_export(text) ? std::optional(ForeignFormat::swn) : std::nullopt;
  const auto format = format_of_lines(text);
  // A YAML sector may quote a Traveller world before its own keys begin.
  const bool could_be_yaml = format == ForeignFormat::legacy_sec || format == ForeignFormat::traveller_columns;
  return could_be_yaml && std::ranges::any_of(lines_of(text), starts_a_key_of_ours) ? std::nullopt : format;
}

Region read_foreign_sector(const TextFile& file, ForeignFormat format, const std::optional<TextFile>& metadata,
                           const Warn& warn) {
  switch (format) {
    case ForeignFormat::traveller_table: return traveller_region(file, read_t5_table(file, warn), metadata, warn);
    case ForeignFormat::traveller_columns: return traveller_region(file, read_t5_columns(file, warn), metadata, warn);
    case ForeignFormat::legacy_sec: return traveller_region(file, read_legacy_sec(file, warn), metadata, warn);
    case ForeignFormat::swn: return read_swn_export(file, warn);
    case ForeignFormat::hex_list: break;
  }
  return read_hex_list(file, warn);
}

}  // namespace starlane

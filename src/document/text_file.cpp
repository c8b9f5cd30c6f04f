#include "document/text_file.hpp"

#include <iconv.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/input_files.hpp"
#include "core/unicode.hpp"

namespace starlane {
namespace {

std::string from_utf16(std::string& bytes, SourceLocation location) {
  std::string text(bytes.size() * 2, '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left != 0) throw BadInput(location, "this is broken UTF-16; save the file as UTF-8");
  text.resize(text.size() - out_left);
  return text;
}

/// `find` passes over long lines many times faster than `std::count`, which was most of a move in a large save.
std::int64_t count_of(std::string_view text, char letter) {
  std::int64_t count = 0;
  for (std::size_t at = text.find(letter); at != std::string_view::npos; at = text.find(letter, at + 1)) ++count;
  return count;
}

}  // namespace

int line_at(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
}

TextFile decode_text(std::string name, std::string bytes) {
  constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
  TextFile file{std::move(name), std::move(bytes)};
  if (file.text.starts_with("\xFF\xFE") || file.text.starts_with("\xFE\xFF")) {
    file.text = from_utf16(file.text, file.at_line(0));
  } else if (file.text.starts_with(utf8_mark)) {
    file.text.erase(0, utf8_mark.size());
    file.had_byte_order_mark = true;
  }
  const std::size_t bad = std::min(first_invalid_byte(file.text).value_or(std::string::npos), file.text.find('\0'));
  if (bad != std::string::npos) {
    throw BadInput(file.at_line(line_at(file.text, bad)),
                   "this is not UTF-8 text; save the file as UTF-8 (in a spreadsheet, as \"CSV UTF-8\")");
  }
  if (file.text.size() > max_lines && std::max(count_of(file.text, '\n'), count_of(file.text, '\r')) > max_lines)
    throw BadInput(file.at_line(0), formatted("more than the limit of {} lines", with_thousands(max_lines)));
  return file;
}

TextFile read_text_file(const std::string& path) {
  note_input_file(path);
  return scan_text_file(path);
}

TextFile scan_text_file(const std::string& path) {
  return decode_text(path == "-" ? "standard input" : path, read_bytes(path));
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  // Each search is kept until it is passed, so that a file with only one kind of line end is searched once.
  std::size_t feed = text.find('\n');
  std::size_t carriage = text.find('\r');
  for (std::size_t start = 0; start < text.size();) {
    if (feed < start) feed = text.find('\n', start);
    if (carriage < start) carriage = text.find('\r', start);
    const std::size_t end = std::min({feed, carriage, text.size()});
    lines.push_back(text.substr(start, end - start));
    start = end + (end == carriage && feed == end + 1 ? 2 : 1);
  }
  return lines;
}

}  // namespace starlane

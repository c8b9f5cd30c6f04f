#include "cli/play/completion.hpp"

#include <algorithm>

#include "core/unicode.hpp"

namespace starlane::cli {
namespace {

std::string common_start(const Words& words) {
  std::u32string start = code_points(words.front());
  for (const std::string& word : words) {
    const std::u32string points = code_points(word);
    start.erase(std::mismatch(start.begin(), start.end(), points.begin(), points.end()).first, start.end());
  }
  return utf8(start);
}

}  // namespace

Completion complete_line(std::string_view typed, const Completer& completer) {
  if (const std::size_t end = typed.rfind(';'); end != std::string_view::npos) typed.remove_prefix(end + 1);
  Words before = words_of(lower_case(typed));
  std::string partial;
  if (!typed.ends_with(' ') && !before.empty()) {
    partial = before.back();
    before.pop_back();
  }
  Words matches = completer(before);
  std::erase_if(matches, [&](const std::string& word) { return !lower_case(word).starts_with(partial); });
  std::ranges::sort(matches);
  matches.erase(std::unique(matches.begin(), matches.end()), matches.end());
  if (matches.empty()) return {};
  const std::string start = matches.size() == 1 ? matches.front() + ' ' : common_start(matches);
  return {start.substr(std::min(partial.size(), start.size())), std::move(matches)};
}

}  // namespace starlane::cli

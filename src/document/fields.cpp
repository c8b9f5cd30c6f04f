#include "document/fields.hpp"

#include <algorithm>

namespace starlane::fields_detail {

Hex read_hex(const Node& node) {
  constexpr int farthest = 1'000'000;
  const auto parts = split(node.as_text(), '/');
  const auto column = parse_integer(parts.front());
  const auto row = parse_integer(parts.back());
  const auto fits = [](std::optional<std::int64_t> number) {
    return number && *number >= -farthest && *number <= farthest;
  };
  if (parts.size() != 2 || !fits(column) || !fits(row)) {
    node.fail(formatted("a hex is written column/row, such as 12/7, not '{}'", node.as_text()));
  }
  return {static_cast<int>(*column), static_cast<int>(*row)};
}

void refuse_other_keys(const Node& map, const std::vector<std::string_view>& known) {
  for (const Node& entry : map.entries()) {
    if (std::find(known.begin(), known.end(), entry.key()) == known.end()) {
      entry.fail(unknown_word("key", entry.key(), {known.begin(), known.end()}));
    }
  }
}

}  // namespace starlane::fields_detail

#include "document/fields.hpp"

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

}  // namespace starlane::fields_detail

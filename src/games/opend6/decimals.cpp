#include "games/opend6/decimals.hpp"

#include <cmath>

namespace starlane::opend6 {

std::string decimal(double number) {
  std::string text = formatted("{:.6f}", number);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

Node decimal_node(double number) {
  const std::string text = decimal(number);
  return Node::scalar(text.find('.') == std::string::npos ? Node::Kind::integer : Node::Kind::real, text);
}

std::string rounded(double number) { return decimal(std::round(number * 1'000) / 1'000); }

}  // namespace starlane::opend6

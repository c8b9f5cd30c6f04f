#pragma once

#include <initializer_list>
#include <vector>

#include "document/node.hpp"
#include "games/star_trader/book/terms.hpp"

namespace starlane::star_trader {

/// A set of the values of a small enum, saved as a list.
template <NamedEnum E>
class EnumSet {
 public:
  EnumSet() = default;
  EnumSet(std::initializer_list<E> values) {
    for (const E value : values) add(value);
  }

  bool has(E value) const { return (bits_ & bit_of(value)) != 0; }
  void add(E value) { bits_ |= bit_of(value); }
  void add(EnumSet others) { bits_ |= others.bits_; }
  bool empty() const { return bits_ == 0; }
  bool operator==(const EnumSet&) const = default;

  std::vector<E> list() const {
    std::vector<E> values;
    for (const E value : every<E>()) {
      if (has(value)) values.push_back(value);
    }
    return values;
  }

  Node to_node() const {
    Node node = Node::list();
    for (const E value : list()) node.push(value);
    return node;
  }
  static EnumSet from_node(const Node& node) {
    EnumSet set;
    for (const Node& item : node.items()) set.add(item.as_enum<E>());
    return set;
  }

 private:
  static unsigned bit_of(E value) { return 1U << static_cast<unsigned>(value); }

  unsigned bits_ = 0;
};

using HouseRules = EnumSet<HouseRule>;

}  // namespace starlane::star_trader

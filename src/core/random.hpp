#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace starlane {

/// The root of a family of random streams. `Seed("42").with("names").with(column)` is the same on every platform
/// and in every release, and has nothing in common with its siblings.
class Seed {
 public:
  explicit Seed(std::string_view text);

  Seed with(std::string_view label) const;
  Seed with(std::int64_t number) const;
  std::uint64_t bits() const { return bits_; }

 private:
  std::uint64_t bits_ = 0;
};

/// A new seed that is short enough to copy by hand.
std::string fresh_seed();

/// A stream of numbers whose whole state is its seed and how many it has given.
class Random {
 public:
  explicit Random(Seed seed, std::int64_t position = 0) : seed_(seed), position_(position) {}

  /// From 0 to `count` - 1.
  std::size_t below(std::size_t count);
  /// From 1 to `sides`.
  int die(int sides) { return static_cast<int>(below(static_cast<std::size_t>(sides))) + 1; }
  const auto& one_of(const auto& items) { return items[below(items.size())]; }

  std::int64_t position() const { return position_; }

 private:
  Seed seed_;
  std::int64_t position_;
};

}  // namespace starlane

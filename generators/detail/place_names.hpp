#pragma once

#include <set>
#include <string>

#include "core/referees.hpp"
#include "generators/detail/kinds.hpp"

namespace starlane::system_detail {

/// Names the things of one system, no two alike.
class PlaceNames {
 public:
  explicit PlaceNames(Seed seed) : worlds_(seed) {}

  /// For the next planet or moon.
  std::string world();
  std::string site(SiteKind kind, Seed seed);
  /// By one of the patterns of tables/system-detail/prose/names.yaml: "ship".
  std::string from_pattern(std::string_view pattern, Seed seed);

 private:
  SeededReferee worlds_;
  std::set<std::string> used_;
};

}  // namespace starlane::system_detail

#pragma once

#include <bitset>
#include <set>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "document/node.hpp"
#include "generators/detail/kinds.hpp"

namespace starlane::system_detail {

using NameViews = std::vector<std::string_view>;

/// The contents of tables/system-detail/prose/names.yaml.
const Node& name_words();

/// Gives the planets, moons and sites of one system distinct names.
class PlaceNames {
 public:
  /// No place gets one of `system_names`, which must outlive this object.
  explicit PlaceNames(Seed seed, NameViews system_names = {});

  std::string world();
  std::string site(SiteKind kind, Seed seed);
  /// `pattern` is a key under `patterns` in tables/system-detail/prose/names.yaml, such as "ship".
  std::string from_pattern(std::string_view pattern, Seed seed);

 private:
  static std::size_t rough_key_of(std::string_view name);
  bool is_a_system(const std::string& name) const;

  Seed worlds_;
  int worlds_named_ = 0;
  NameViews system_names_;
  /// It has a bit for the rough key of each system's name, which saves most searches of the names.
  std::bitset<8192> may_be_taken_;
  std::set<std::string> used_;
};

}  // namespace starlane::system_detail

#pragma once

#include "generators/detail/phrasebook.hpp"
#include "generators/detail/place_names.hpp"
#include "generators/detail/record.hpp"
#include "sector/region.hpp"

namespace starlane::system_detail {

/// Writes the prose of one system, round one small cast of people, ships and firms.
class Story {
 public:
  Story(const Region* region, const System& system, Lots lots, PlaceNames& names);

  /// A feature for each field that is known, and survival works where the hazard calls for them.
  void add_features(SystemDetail& detail) const;
  /// The local conditions, and the GM's lines if they are wanted.
  void add_ending(SystemDetail& detail, bool with_gm_lines) const;
  /// All that the ending may draw on.
  Facts facts_of(const SystemDetail& detail) const;

 private:
  std::string routes() const;

  const Region* region_;
  const System& system_;
  Lots lots_;
  Facts cast_;
};

}  // namespace starlane::system_detail

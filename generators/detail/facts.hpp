#pragma once

#include "generators/detail/phrasebook.hpp"
#include "generators/detail/record.hpp"
#include "sector/region.hpp"

namespace starlane::system_detail {

/// The stars, bodies and sites.
void add_places(Facts& facts, const SystemDetail& detail);
/// The kind of obstacle or hazard; for the other fields, what the feature is called and where.
void add_feature(Facts& facts, const Feature& feature);
/// The systems nearby or on a route from here, by what is known of them.
void add_neighbours(Facts& facts, const Region& region, const System& system);

/// "the Empire of Wrulis", or one of the GM's own as it is written.
std::string polity_in_prose(const Region& region, const PolityId& id);

}  // namespace starlane::system_detail

#pragma once

#include "generators/detail/place_names.hpp"
#include "generators/detail/record.hpp"

namespace starlane::system_detail {

/// Stations, habitats and colonies, with nobody in them yet. The first is always a station.
std::vector<Site> roll_sites(const std::vector<Planet>& planets, Seed seed, PlaceNames& names);

/// One more site, at a body that suits it.
Site build_site(SiteKind kind, const std::vector<Planet>& planets, Seed seed, PlaceNames& names);

/// The kind of station without which the system could not yield its resource, if it needs one.
std::optional<StationFunction> station_for_resource(const SystemDetail& detail, const Profile& profile);
/// Adds that station if the dice did not.
void build_for_resource(SystemDetail& detail, const Profile& profile, Seed seed, PlaceNames& names);

/// Whether a Dyson sphere or ringworld leaves the planets and moons unsettled.
bool has_megastructure(const std::vector<Site>& sites);

}  // namespace starlane::system_detail

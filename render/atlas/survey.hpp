#pragma once

#include "render/atlas/chapters.hpp"

// Sentences about a group of systems, for the introduction and the polities' pages. They count only known fields. A
// sentence with nothing to say is empty.

namespace starlane::render {

/// Sorts capitals first, and then by Ni, open port and Pp.
Systems by_importance(const Atlas& atlas, Systems systems);
Systems systems_where(Systems systems, const std::function<bool(const Profile&)>& is_wanted);
/// Names the first few, as in "Osk, Veyra, Lull and 4 more".
std::string first_names(const Region& region, const Systems& systems);
/// Gives a name that starts with "The" a small t, for the middle of a sentence.
std::string in_sentence(const std::string& name);
/// The name of a polity as the subject of a sentence. The built-in ones, such as the Dominion of Aquilaria, need "The".
std::string subject_name(const Polity& polity);
/// Joins the sentences that are not empty.
std::string paragraph_of(Words sentences);

/// The name of a subsector, or of a sector if the atlas has several, and the systems of the group that lie in it.
struct AtlasPart {
  std::string name;
  Systems systems;
};
/// The parts are in the order of the maps.
std::vector<AtlasPart> parts_of(const Atlas& atlas, const Systems& systems);

// These take systems that are sorted by importance.
std::string population_sentence(const Region& region, const Systems& systems);
std::string ports_sentence(const Region& region, const Systems& systems);
std::string resources_sentence(const Region& region, const Systems& systems);
std::string war_sentence(const Region& region, const Systems& systems);

}  // namespace starlane::render

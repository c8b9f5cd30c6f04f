#include "render/atlas/survey.hpp"

#include <tuple>

#include "render/signs.hpp"

namespace starlane::render {

Systems by_importance(const Atlas& atlas, Systems systems) {
  std::ranges::stable_sort(systems, std::greater(), [&](const System* system) {
    const Profile& profile = system->profile;
    return std::tuple(!atlas.setting.at(system->hex).capital_of.empty(), profile.importance, profile.is_open(),
                      profile.population);
  });
  return systems;
}

Systems systems_where(Systems systems, const std::function<bool(const Profile&)>& is_wanted) {
  std::erase_if(systems, [&](const System* system) { return !is_wanted(system->profile); });
  return systems;
}

std::string first_names(const Region& region, const Systems& systems) {
  constexpr std::size_t most_named = 4;
  const std::size_t count = systems.size() > most_named ? most_named - 1 : systems.size();
  Words names;
  for (std::size_t index = 0; index < count; ++index) names.push_back(region.name_at(systems[index]->hex));
  if (count < systems.size()) names.push_back(counted_in_words(systems.size() - count, "other"));
  return listed(names);
}

std::string in_sentence(const std::string& name) { return name.starts_with("The ") ? "t" + name.substr(1) : name; }

std::string subject_name(const Polity& polity) {
  return std::ranges::count(book_polities(), polity.name, &Polity::name) > 0 ? "The " + polity.name : polity.name;
}

std::string paragraph_of(Words sentences) {
  std::erase(sentences, "");
  return joined(sentences);
}

std::vector<AtlasPart> parts_of(const Atlas& atlas, const Systems& systems) {
  const Region& region = atlas.region;
  const bool is_one_sector = region.sector_at(atlas.view.hexes.front()) == region.sector_at(atlas.view.hexes.back());
  std::map<std::pair<const Sector*, int>, Systems> groups;
  for (const System* system : systems)
    groups[{region.sector_at(system->hex), is_one_sector ? region.grid().subsector_of(system->hex) : 0}].push_back(
        system);
  std::vector<AtlasPart> parts;
  for (auto& [part, group] : groups)
    parts.push_back(
        {is_one_sector ? part.first->subsector_title(part.second) : name_of(*part.first), std::move(group)});
  return parts;
}

std::string population_sentence(const Region& region, const Systems& systems) {
  constexpr auto sizes = ids("", "a few hundred people at most", "thousands of people", "up to a few million people",
                             "many millions of people", "billions of people");
  const Systems inhabited =
      systems_where(systems, [](const Profile& one) { return one.knows(Field::pp) && one.population > 0; });
  if (inhabited.empty()) return systems.empty() ? "" : "Nobody is known to live there.";
  int most = 0;
  for (const System* system : inhabited) most = std::max(most, system->profile.population);
  const Systems largest = systems_where(inhabited, [&](const Profile& one) { return one.population == most; });
  const std::string_view size = sizes.at(static_cast<std::size_t>(most));
  const std::string names = first_names(region, largest);
  if (inhabited.size() == 1) return formatted("{} has {}.", names, size);
  return formatted("{} of them are inhabited, and the most populous {} {}, with {}.",
                   inhabited.size() == systems.size() ? "All" : "In all, " + counted_in_words(inhabited.size()),
                   largest.size() == 1 ? "is" : "are", names, size);
}

std::string ports_sentence(const Region& region, const Systems& systems) {
  const Systems ports = systems_where(systems, &Profile::is_open);
  if (ports.empty()) return systems.empty() ? "" : "No port is known to be open to a passing ship.";
  const std::string chief = region.name_at(ports.front()->hex);
  if (ports.size() == 1) return formatted("The only open port is {}.", chief);
  return formatted("There are {}{}, of which {} is the chief.", 4 * ports.size() < systems.size() ? "only " : "",
                   counted_in_words(ports.size(), "open port"), chief);
}

std::string resources_sentence(const Region& region, const Systems& systems) {
  constexpr auto goods = ids("", "trade goods", "manufactures", "raw materials", "living cargo", "strategic materials",
                             "art and learning", "exotic goods");
  std::map<Resource, Systems> by_resource;
  for (const System* system : systems) {
    const Profile& profile = system->profile;
    if (profile.knows(Field::rx) && profile.resource != Resource::nothing)
      by_resource[profile.resource].push_back(system);
  }
  if (by_resource.empty()) return "";
  const auto count = [](const auto& group) { return group.second.size(); };
  const auto common = std::ranges::max_element(by_resource, {}, count);
  const auto rare = std::ranges::min_element(by_resource, {}, count);
  const auto words = [&](const auto& group) { return goods.at(static_cast<std::size_t>(group->first)); };
  if (count(*common) == count(*rare))
    return formatted("For {}, ships go to {}.", words(common), first_names(region, common->second));
  return formatted("The commonest cargo is {}, from {}. The rarest is {}, from {}.", words(common),
                   counted_in_words(count(*common), "system"), words(rare), first_names(region, rare->second));
}

std::string war_sentence(const Region& region, const Systems& systems) {
  const Systems at_war = systems_where(systems, is_at_war);
  return at_war.empty() ? "" : formatted("There is open war or collapse at {}.", first_names(region, at_war));
}

}  // namespace starlane::render

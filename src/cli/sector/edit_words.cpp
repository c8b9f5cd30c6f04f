#include "cli/sector/edit_words.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "cli/terminal.hpp"
#include "sector/editing/setting_assignment.hpp"
#include "sector/network.hpp"
#include "sector/query.hpp"
#include "sector/secrets.hpp"

namespace starlane::cli {
namespace {

/// The hexes that the next word lists, once each. Unless they are centres for --within, each must hold a system.
std::vector<Hex> take_listed_hexes(Edit& edit) {
  std::vector<Hex> hexes;
  std::set<Hex> seen;
  for (const std::string& typed : listed_places(edit.region, take_edit_word(edit, "system"))) {
    const Hex hex = edit.options.within ? find_hex(edit.region, typed) : find_system(edit.region, typed).hex;
    if (seen.insert(hex).second) hexes.push_back(hex);
  }
  if (hexes.empty()) throw BadInput("say which system");
  return hexes;
}

/// --where needs no systems before the words that say what to change.
bool has_only_conditions(const Edit& edit) {
  if (edit.options.conditions.empty() || edit.options.within) return false;
  if (edit.words.empty()) return true;
  const std::string& word = edit.words.front();
  return word.find('=') != std::string::npos || is_secret_name(word.substr(0, word.find(',')));
}

/// The systems that `is_chosen` accepts and that meet every --where. Its distances are from `centre`.
std::vector<Hex> edited_group(Edit& edit, const auto& is_chosen, std::optional<Hex> centre = std::nullopt) {
  edit.chose_a_group = true;
  Query query(edit.region, centre);
  for (const std::string& condition : edit.options.conditions) query.where(condition);
  std::vector<Hex> hexes;
  for (const System* system : query.run()) {
    if (is_chosen(system->hex)) hexes.push_back(system->hex);
  }
  if (hexes.empty() && !edit.options.conditions.empty()) warn("no system matches --where");
  return hexes;
}

}  // namespace

std::vector<Assignment> take_assignments(Edit& edit) {
  std::set<std::string> own_keys;
  for (const System& system : edit.region.systems) {
    for (const Node& extra : system.extras) own_keys.insert(extra.key());
  }
  std::vector<Assignment> assignments;
  std::set<std::string> given;
  for (const std::string& word : std::exchange(edit.words, {})) {
    const Assignment& last = assignments.emplace_back(parse_assignment(word, {own_keys.begin(), own_keys.end()}));
    if (!given.insert(slug(last.key)).second && last.replaces())
      warn(formatted("{} is given twice, and '{}' replaces the earlier value", last.key, word));
    if (last.value.starts_with('='))
      warn(formatted("'{}' has two = signs, and the second is taken as part of the value", word));
  }
  return assignments;
}

void refuse_group_flags(const Edit& edit, std::string_view what) {
  if (edit.options.chooses_a_group())
    throw BadInput(formatted("--all, --subsector, --where and --within cannot go with {}", what));
}

bool takes_keyword(Edit& edit, std::string_view keyword) {
  const auto is_so_named = [&](const System& system) { return lower_case(system.name) == keyword; };
  if (edit.words.empty() || lower_case(edit.words.front()) != keyword ||
      std::ranges::any_of(edit.region.systems, is_so_named))
    return false;
  edit.words.erase(edit.words.begin());
  return true;
}

std::string take_edit_word(Edit& edit, std::string_view what) {
  if (edit.words.empty()) throw BadInput(formatted("say which {}", what));
  std::string word = std::move(edit.words.front());
  edit.words.erase(edit.words.begin());
  return word;
}

Hex take_edited_system(Edit& edit) { return find_system(edit.region, take_edit_word(edit, "system")).hex; }

std::optional<std::vector<Hex>> take_edited_subsector(Edit& edit) {
  std::optional<std::string> typed = edit.options.subsectors;
  if (takes_keyword(edit, "subsector")) {
    if (edit.options.all || typed || edit.options.within)
      throw BadInput("--all, --subsector and --within cannot go with the word 'subsector'");
    typed = take_edit_word(edit, "subsector");
  }
  if (!typed) return std::nullopt;
  edit.chose_a_group = true;
  std::vector<Hex> hexes;
  for (const Subsector& found : find_subsectors(edit.region, *typed))
    std::ranges::copy(found.sector.hexes_of(found.number), std::back_inserter(hexes));
  std::ranges::sort(hexes);
  return hexes;
}

std::vector<Hex> take_edited_systems(Edit& edit) {
  if (const auto subsector = take_edited_subsector(edit))
    return edited_group(edit, [&](Hex hex) { return std::ranges::binary_search(*subsector, hex); });
  if (edit.options.all || takes_keyword(edit, "all") || has_only_conditions(edit)) {
    if (edit.options.within) throw BadInput("--within cannot go with the word 'all'");
    return edited_group(edit, [](Hex /*hex*/) { return true; });
  }
  std::vector<Hex> hexes = take_listed_hexes(edit);
  if (!edit.options.chooses_a_group()) return hexes;
  const auto is_near = [&](Hex hex) {
    return std::ranges::any_of(hexes,
                               [&](Hex centre) { return distance(centre, hex) <= edit.options.within.value_or(0); });
  };
  return edited_group(edit, is_near, hexes.front());
}

std::vector<Hex> take_all_edited_systems(Edit& edit) {
  std::vector<Hex> hexes = take_edited_systems(edit);
  if (!edit.words.empty() && (edit.options.all || edit.options.subsectors))
    throw BadInput(
        formatted("'{}' is one word too many; --all and --subsector take the place of a system", edit.words[0]));
  std::set<Hex> seen(hexes.begin(), hexes.end());
  while (!edit.words.empty()) {
    if (edit.words.front().find('=') != std::string::npos || has_only_conditions(edit))
      throw BadInput(formatted("this edit takes only systems, and '{}' is not one", edit.words.front()));
    std::ranges::copy_if(take_edited_systems(edit), std::back_inserter(hexes),
                         [&](Hex hex) { return seen.insert(hex).second; });
  }
  return hexes;
}

bool names_a_system(const Region& region, const std::string& word) {
  const std::string name = folded(word);
  const std::string id = upper_case(word);
  return word.find('=') == std::string::npos && std::ranges::any_of(region.systems, [&](const System& system) {
           return folded(system.name) == name || slug(system.name) == name ||
                  id.ends_with(region.grid().tail_of(system.hex));
         });
}

Route& edited_route(Region& region, Hex from, Hex to, bool may_be_new) {
  if (from == to) throw BadInput("a route needs two different systems");
  std::vector<Route> wanted{{from, to}};
  const auto found = std::ranges::find(region.routes, wanted[0].ends(), &Route::ends);
  if (found != region.routes.end()) return *found;
  if (!may_be_new)
    throw Refused(formatted("there is no route between {} and {}", region.name_at(from), region.name_at(to)));
  sort_routes(region, wanted);
  return region.routes.emplace_back(wanted[0]);
}

}  // namespace starlane::cli

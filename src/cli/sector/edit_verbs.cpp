#include "cli/sector/edit_verbs.hpp"

#include <algorithm>

#include "cli/command.hpp"
#include "sector/network.hpp"
#include "sector/secrets.hpp"

namespace starlane::cli {
namespace {

using EditSettings = std::vector<std::pair<std::string, std::string>>;

EditSettings edit_settings(const Words& words) {
  EditSettings settings;
  for (const std::string_view word : words) {
    const std::size_t sign = word.find('=');
    if (sign == std::string_view::npos) {
      throw BadInput(
          formatted("'{}' is not KEY=VALUE; put quotes round a value with spaces, as in name='New Hope'", word));
    }
    settings.emplace_back(trimmed(word.substr(0, sign)), trimmed(word.substr(sign + 1)));
  }
  return settings;
}

/// Takes a first word such as `route`, unless a system has that name.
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

/// By its code or name, which may be left out if there is only one.
Sector& edited_sector(Region& region, std::string_view typed) {
  if (typed.empty() && region.sectors.size() != 1) throw BadInput("say which sector, by its code or name");
  return typed.empty() ? region.sectors.front() : region.sectors[&find_sector(region, typed) - region.sectors.data()];
}

/// The hexes of `--subsector C`, or of the words `subsector C`; "CAS-C" in a region.
std::optional<std::vector<Hex>> take_edited_subsector(Edit& edit) {
  const auto typed =
      takes_keyword(edit, "subsector") ? take_edit_word(edit, "subsector") : edit.arguments.text("subsector");
  if (!typed) return std::nullopt;
  const Subsector found = find_subsector(edit.region, *typed);
  return found.sector.hexes_of(found.number);
}

/// The systems that the first word and the flags choose.
std::vector<Hex> take_edited_systems(Edit& edit) {
  const auto those_where = [&](const auto& is_chosen) {
    std::vector<Hex> hexes;
    for (const System& system : edit.region.systems) {
      if (is_chosen(system.hex)) hexes.push_back(system.hex);
    }
    return hexes;
  };
  if (const auto subsector = take_edited_subsector(edit)) {
    return those_where([&](Hex hex) { return std::ranges::binary_search(*subsector, hex); });
  }
  if (edit.arguments.has("all") || takes_keyword(edit, "all")) return those_where([](Hex /*hex*/) { return true; });
  const auto reach = edit.arguments.number("within", 0, 1'000'000);
  if (!reach) return {take_edited_system(edit)};
  const Hex centre = find_hex(edit.region, take_edit_word(edit, "system"));
  return those_where([&](Hex hex) { return distance(centre, hex) <= *reach; });
}

/// The route between the next two words; a new one if it `may_be_new`.
Route& take_edited_route(Edit& edit, bool may_be_new) {
  const Hex from = take_edited_system(edit);
  std::vector<Route> wanted{{from, take_edited_system(edit)}};
  if (wanted[0].from == wanted[0].to) throw BadInput("a route needs two different systems");
  const auto found = std::ranges::find(edit.region.routes, wanted[0].ends(), &Route::ends);
  if (found != edit.region.routes.end()) return *found;
  if (!may_be_new)
    throw Refused(
        formatted("there is no route between {} and {}", edit.region.name_at(from), edit.region.name_at(wanted[0].to)));
  sort_routes(edit.region, wanted);
  return edit.region.routes.emplace_back(wanted[0]);
}

/// `region` and `sector [CODE]` have only a name to set.
std::string* take_edited_title(Edit& edit) {
  if (takes_keyword(edit, "region")) return &edit.region.name;
  if (!takes_keyword(edit, "sector")) return nullptr;
  return &edited_sector(edit.region, edit.words.size() > 1 ? take_edit_word(edit, "sector") : "").name;
}

void edit_set(Edit& edit) {
  if (joined(edit.words).find('=') == std::string::npos) throw BadInput("say what to set, as in pp=4");
  if (std::string* title = take_edited_title(edit)) {
    for (const auto& [key, value] : edit_settings(edit.words)) {
      if (slug(key) != "name" || value.empty()) throw BadInput("only name=NAME can be set here; a code never changes");
      *title = value;
    }
    return;
  }
  const std::vector<Hex> hexes = take_edited_systems(edit);
  for (const auto& [key, value] : edit_settings(edit.words)) {
    for (const Hex hex : hexes) edit.systems.set(hex, key, value);
  }
  edit.systems.finish();
}

void edit_rename(Edit& edit) {
  edit.words.back().insert(0, "name=");
  edit_set(edit);
}

void edit_reroll(Edit& edit) {
  const bool is_whole_subsector = edit.words.size() == (edit.arguments.has("subsector") ? 0 : 2);
  const auto subsector = is_whole_subsector ? take_edited_subsector(edit) : std::nullopt;
  if (subsector) {
    edit.systems.reroll_subsector(*subsector);
  } else {
    for (const Hex hex : take_edited_systems(edit)) {
      for (const std::string& key : edit.words.empty() ? Words{"sep"} : edit.words) edit.systems.reroll(hex, key);
    }
  }
  edit.systems.finish();
}

void edit_add(Edit& edit) {
  const Hex hex = find_hex(edit.region, take_edit_word(edit, "hex"));
  if (!edit.words.empty() && edit.words.front().find('=') == std::string::npos) edit.words.front().insert(0, "sep=");
  EditSettings settings = edit_settings(edit.words);
  const auto is_profile = [](const auto& setting) {
    return slug(setting.first) == "sep" || slug(setting.first) == "profile";
  };
  const auto profile = std::ranges::find_if(settings, is_profile);
  edit.systems.add(hex, profile != settings.end() ? std::optional(profile->second) : std::nullopt);
  std::erase_if(settings, is_profile);
  for (const auto& [key, value] : settings) edit.systems.set(hex, key, value);
  edit.systems.finish();
}

void remove_edited_polity(Edit& edit) {
  const std::string typed = take_edit_word(edit, "polity");
  const auto id = edit.region.find_polity(typed);
  if (!id || std::erase_if(edit.region.polities, [&](const Polity& polity) { return polity.id == *id; }) == 0) {
    throw Refused(formatted("this file defines no polity '{}'", typed));
  }
  if (edit.region.find_polity(id->text)) return;  // The book's is back.
  for (System& system : edit.region.systems) {
    if (system.polity == id) system.polity.reset();
  }
}

void edit_remove(Edit& edit) {
  if (takes_keyword(edit, "polity")) {
    while (!edit.words.empty()) remove_edited_polity(edit);
    return;
  }
  while (!edit.words.empty()) edit.systems.remove(take_edited_system(edit));
  edit.systems.finish();
}

void edit_link(Edit& edit) {
  Route& route = take_edited_route(edit, true);
  auto tier = edit.words.empty() ? edit.arguments.text("tier") : edit.words.front();
  if (tier && tier->starts_with("tier=")) tier->erase(0, tier->find('=') + 1);
  if (tier) route.tier = parse_enum<Tier>(*tier, "tier");
}

void edit_unlink(Edit& edit) {
  const auto ends = take_edited_route(edit, false).ends();
  std::erase_if(edit.region.routes, [&](const Route& route) { return route.ends() == ends; });
}

/// Two words are the ends of a route if the second is a system, and not a field.
bool names_a_route(Edit& edit) {
  if (takes_keyword(edit, "route")) return true;
  if (edit.words.size() != 2 || edit.arguments.has("all") || edit.arguments.has("subsector")) return false;
  const std::string& second = edit.words[1];
  if (is_secret_name(second)) return false;
  const auto is_it = [&](const System& system) {
    return folded(system.name) == folded(second) || upper_case(second).ends_with(tail_of(system.hex));
  };
  return std::ranges::any_of(edit.region.systems, is_it);
}

void edit_secrecy(Edit& edit, bool hides) {
  if (names_a_route(edit)) {
    Route& route = take_edited_route(edit, false);
    route.hidden = hides;
    route.revealed = !hides && betrays_a_field(edit.region, route);
    return;
  }
  const std::vector<Hex> hexes = take_edited_systems(edit);
  const bool is_alone = hexes.size() == 1 && !edit.arguments.has("within");
  for (const Hex hex : hexes) {
    Secrets& secrets = edit.region.system_at(hex)->hidden;
    for (const std::string& word : edit.words) {
      for (const std::string_view name : split(word, ',')) set_secret(secrets, name, hides);
    }
    // Finding a system does not tell the players its secrets; revealing it by name again does.
    if (edit.words.empty() && !hides && !secrets.whole && is_alone) secrets = {};
    if (edit.words.empty()) secrets.whole = hides;
  }
}

void edit_polity(Edit& edit) {
  const std::string typed = take_edit_word(edit, "polity");
  if (slug(typed).empty() || slug(typed) == "none") throw BadInput(formatted("'{}' cannot be a polity's id", typed));
  const auto known = edit.region.find_polity(typed);
  const Polity start = known ? edit.region.polity(*known) : Polity{{slug(typed)}, typed, typed};
  std::vector<Polity>& own = edit.region.polities;
  const auto defined = std::ranges::find(own, start.id, &Polity::id);
  Polity& polity = defined != own.end() ? *defined : own.emplace_back(start);
  for (const auto& [key, value] : edit_settings(edit.words)) {
    if (slug(key) == "name") {
      if (polity.short_name == polity.name ||
          std::ranges::count(book_polities(), polity.short_name, &Polity::short_name) > 0)
        polity.short_name = value;
      polity.name = value;
    } else if (slug(key) == "short-name") {
      polity.short_name = value;
    } else if (slug(key) == "colour" || slug(key) == "color") {
      polity.colour = value.empty() ? "" : parse_colour(value);
    } else {
      throw BadInput(unknown_word("key", key, {"name", "short_name", "colour"}));
    }
  }
  if (polity.name.empty()) throw BadInput("a polity needs a name");
  if (polity.short_name.empty()) polity.short_name = polity.name;
}

}  // namespace

const std::vector<EditVerb>& edit_verbs() {
  static const std::vector<EditVerb> verbs{
      {"set", "SYSTEM KEY=VALUE...", "Set name, sep, a field such as pp, polity or notes", 1, any_number, true,
       edit_set},
      {"rename", "SYSTEM NAME", "Rename a system; or 'sector', or 'region'", 2, 3, false, edit_rename},
      {"reroll", "SYSTEM [name|FIELD]...", "Roll its profile again, or just these; or 'subsector C'", 0, any_number,
       true, edit_reroll},
      {"add", "HEX [KEY=VALUE]...", "Add a system, rolling what you do not give", 1, any_number, false, edit_add},
      {"remove", "SYSTEM...", "Remove systems; or 'polity ID'", 1, any_number, false, edit_remove},
      {"link", "A B [TIER]", "Draw a route, or change its tier", 2, 3, false, edit_link},
      {"unlink", "A B", "Cut a route", 2, 2, false, edit_unlink},
      {"hide", "SYSTEM [FIELD]...", "Hide a system, its fields, name, polity or notes; or the route 'A B'", 0,
       any_number, true, [](Edit& edit) { edit_secrecy(edit, true); }},
      {"reveal", "SYSTEM [FIELD]...", "Show any of those to the players", 0, any_number, true,
       [](Edit& edit) { edit_secrecy(edit, false); }},
      {"polity", "ID [KEY=VALUE]...", "Define a polity, with name, short_name and colour", 1, any_number, false,
       edit_polity},
      {"refresh", "", "Derive every Ni, Nr and route anew", 0, 0, false,
       [](Edit& edit) { refresh_network(edit.region); }},
  };
  return verbs;
}

}  // namespace starlane::cli

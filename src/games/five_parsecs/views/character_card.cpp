#include "games/five_parsecs/state/roster.hpp"
#include "games/five_parsecs/views/views.hpp"

namespace starlane::five_parsecs {
namespace {

Span pencil_line(std::size_t length) { return {std::string(length, '_'), Tone::faint}; }

std::string who_they_are(const Member& member) {
  Words parts{member.is_captain ? "Captain" : "", member.species, member.character_class};
  if (member.origin != Origin::other && slug(member.species) != id_of(member.origin))
    parts.emplace_back(id_of(member.origin));
  std::erase(parts, "");
  return parts.empty() ? "" : " · " + joined(parts, ", ");
}

void add_card_scores(Page& page, const Member& member) {
  Words header;
  Spans scores;
  for (const Ability ability : every<Ability>()) {
    header.push_back(capitalised(id_of(ability)));
    scores.emplace_back(std::to_string(member.scores[ability]), Tone::strong);
  }
  header.insert(header.end(), {"XP", "Sick Bay"});
  scores.emplace_back(std::to_string(member.xp));
  scores.emplace_back(std::to_string(member.sick_bay), member.is_fit() ? Tone::plain : Tone::bad);
  page.grid(std::move(header), {std::move(scores)});
}

/// Returns the items that have no profile.
std::vector<Item> add_card_weapons(Page& page, const State& state, const Member& member) {
  std::vector<Item> gear;
  std::vector<Spans> rows;
  for (const Item& item : member.items) {
    const auto weapon = state.weapons.find(key_for(item.name));
    if (weapon == state.weapons.end()) {
      gear.push_back(item);
      continue;
    }
    Spans& row = rows.emplace_back(Spans{label_of(item)});
    for (const std::string& detail : weapon->second.details.values) row.emplace_back(detail);
  }
  rows.push_back({pencil_line(22), pencil_line(5), pencil_line(5), pencil_line(6), pencil_line(24)});
  page.grid({"Weapon", "Range", "Shots", "Damage", "Traits"}, std::move(rows));
  return gear;
}

}  // namespace

Page character_card(const State& state, const Member& member) {
  Page page;
  page.heading(formatted("{} ({}){}", member.name, member.id, who_they_are(member)));
  add_card_scores(page, member);
  const std::vector<Item> gear = add_card_weapons(page, state, member);
  std::vector<Spans> rows;
  if (!gear.empty()) rows.push_back({"Gear", item_list(gear)});
  if (!member.courses.empty()) rows.push_back({"Courses", joined(member.courses, ", ")});
  if (!member.notes.empty()) rows.push_back({"Notes", member.notes});
  rows.push_back({"In battle", pencil_line(59)});
  page.facts(std::move(rows));
  return page;
}

}  // namespace starlane::five_parsecs

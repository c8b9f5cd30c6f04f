#include "games/star_trader/advancement/empire.hpp"
#include "games/star_trader/advancement/milestones.hpp"
#include "games/star_trader/standing/standing.hpp"
#include "games/star_trader/views/roles.hpp"
#include "games/star_trader/views/views.hpp"

namespace starlane::star_trader {
namespace {

Tone tone_of_standing(int standing) {
  if (standing == level::neutral) return Tone::plain;
  return standing > level::neutral ? Tone::good : Tone::bad;
}

void list_milestones(Report& report, const Trader& trader) {
  const EnumMap<Milestone, std::string> meanings{
      {"boards open wherever you stand at +1", "faction modules, and no entry rolls, at +2",
       "exclusive contracts at +3", "no polity turns you away", "hunted until you make 'amends'",
       formatted("you may 'establish' {}", counted(route_limit(trader), "trade route"))}};
  Node reached = Node::list();
  std::vector<Spans> rows;
  for (const Milestone milestone : every<Milestone>()) {
    if (!has_reached(trader, milestone)) continue;
    reached.push(milestone);
    rows.push_back({capitalised(replaced(id_of(milestone), "-", " ")), meanings[milestone]});
  }
  report.data.add("milestones", std::move(reached));
  if (!rows.empty()) report.page.heading("Milestones").facts(std::move(rows));
}

}  // namespace

Report standing_view(const Trader& trader, const World& /*world*/, const VerbArguments& /*arguments*/) {
  Node standings = Node::map();
  Sheet sheet{{"faction", "standing"}};
  std::vector<Spans> rows;
  for (const Faction faction : every<Faction>()) {
    if (!is_active(trader, faction)) continue;
    const int standing = trader.standing[faction];
    const LevelConstants& reached = level_at(standing);
    Words rivals;
    for (const Faction rival : constants_of(faction).rivals) {
      if (is_active(trader, rival)) rivals.push_back(name_of(rival, trader));
    }
    const std::string id = trader.polities.id(faction);
    standings.add(id == id_of(faction) ? replaced(id, "-", "_") : id, standing);
    sheet.push_back({id, std::to_string(standing)});
    rows.push_back({name_of(faction, trader),
                    {formatted("{:>2} {}", with_sign(standing), reached.name), tone_of_standing(standing)},
                    formatted("{}%", reached.prices),
                    joined(rivals, ", "),
                    effect_of_standing(trader, standing)});
  }
  Report report{.data = Node::map({{"standing", std::move(standings)}}), .sheet = std::move(sheet)};
  report.page.grid({"Faction", "Standing", "Prices", "Rivals", "Effect"}, std::move(rows));
  add_roles(report.data, trader.polities);
  if (!trader.polities.empty())
    report.page.gap().line(formatted("In the book's rules, {}.", describe_roles(trader.polities)));
  list_milestones(report, trader);
  return report;
}

}  // namespace starlane::star_trader

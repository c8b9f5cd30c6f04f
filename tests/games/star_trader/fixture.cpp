#include "fixture.hpp"

#include "document/read.hpp"
#include "games/star_trader/state/invariants.hpp"
#include "sector/sector_file.hpp"

namespace starlane::star_trader {

std::shared_ptr<const Region> small_map(const std::string& spot_profile, const std::string& spot_polity) {
  const std::string text = R"(
routes:
  - {from: OUT-CAS-A0101, to: OUT-CAS-A0102, tier: secondary}
  - {from: OUT-CAS-A0101, to: OUT-CAS-A0103, tier: primary}
  - {from: OUT-CAS-A0102, to: OUT-CAS-A0103, tier: tertiary}
  - {from: OUT-CAS-A0101, to: OUT-CAS-A0202, tier: tertiary}
systems:
  - {id: OUT-CAS-A0101, name: Home, sep: 00T5S0--3T, polity: avaros}
  - {id: OUT-CAS-A0102, name: Mill, sep: 00I4S0--3T, polity: avaros}
  - {id: OUT-CAS-A0103, name: Farm, sep: 00B3S0--3T, polity: aquilaria}
  - {id: OUT-CAS-A0104, name: Rock, sep: 00M1A0--1T}
  - {id: OUT-CAS-A0110, name: Far Port, sep: 00T3S0--1T, polity: elyros}
  - {id: OUT-CAS-A0201, name: Vault, sep: 40N3S0--1T, polity: avaros}
  - {id: OUT-CAS-A0202, name: Spot, sep: )" +
                           spot_profile + (spot_polity.empty() ? "" : ", polity: " + spot_polity) + "}\n";
  return std::make_shared<const Region>(region_from_node(read_yaml(text, {})));
}

Scene::Scene(const std::string& spot_profile, const std::string& spot_polity)
    : world(small_map(spot_profile, spot_polity), Rulebook{}) {
  Script silent;
  trader = start_game(world, ShipType::trader, {}, home, silent);
  trader.agenda.clear();
  trader.credits = Credits{1000};
  ship.modules.clear();
  put_at(home);
}

void Scene::put_at(Hex hex) {
  trader.location = hex;
  trader.visit = Visit{hex};
  trader.ports[hex].docked = trader.tick;
}

Script& Scene::run(void (*rule)(Trader&, const World&, Referee&), Faces faces, Answers answers) {
  return with(std::move(faces), std::move(answers), [&](Referee& referee) { rule(trader, world, referee); });
}

Script& Scene::act(const Action& action, Faces faces, Answers answers) {
  REQUIRE(refusal(action).empty());
  return with(std::move(faces), std::move(answers), [&](Referee& referee) {
    perform(trader, world, action, referee);
    while (has_step(trader)) step(trader, world, referee);
    CHECK(broken_invariant(trader, world).value_or("").empty());
  });
}

}  // namespace starlane::star_trader

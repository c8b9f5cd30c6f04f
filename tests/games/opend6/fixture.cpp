#include "fixture.hpp"

#include "document/read.hpp"
#include "sector/sector_file.hpp"

namespace starlane::test {
namespace {

using namespace opend6;

std::pair<const Procedure&, Request> read_line(const std::string& line) {
  const Words words = words_of(line);
  const Procedure& procedure = find_procedure(Scope::one_shot, words.front());
  Request request;
  for (auto word = words.begin() + 1; word != words.end(); ++word) {
    const auto parts = split(*word, '=');
    const auto parameter = std::find_if(procedure.parameters.begin(), procedure.parameters.end(),
                                        [&](const Parameter& each) { return each.name == parts.front(); });
    if (parameter != procedure.parameters.end() && (parameter->kind == Parameter::Kind::flag || parts.size() > 1)) {
      parameter->store(request, parameter->read(parts.back()));
    } else {
      REQUIRE(word == words.begin() + 1);
      request = read_request(procedure, {words.front(), *word});
    }
  }
  return {procedure, request};
}

}  // namespace

Shot shoot(const std::string& line, std::deque<int> faces, std::deque<std::string> answers) {
  const auto [procedure, request] = read_line(line);
  Script script(std::move(faces), std::move(answers));
  const opend6::Record record = run_once(procedure, request, {.region = small_region()}, script);
  INFO(script.transcript());
  REQUIRE(script.used_up());
  return {report_of(procedure, record, script.events).data, script.transcript()};
}

Shot odds(const std::string& line) {
  const auto [procedure, request] = read_line(line);
  return {odds_report_of(procedure, rehearse_once(procedure, request, {})).data, ""};
}

int difficulty(const std::string& line) { return odds(line).data["difficulty"].as_int(); }

Voyager::Voyager(std::shared_ptr<const Region> region, const Setup& setup) : setting_{.region = std::move(region)} {
  Script script;
  state = read_state(game().start(setting_, setup, script)->state());
  state.crew.points.character = 0;
}

std::unique_ptr<Campaign> Voyager::load() const { return game().load(setting_, write_state(state)); }

std::string Voyager::play(const std::string& move, std::deque<int> faces, std::deque<std::string> answers) {
  INFO(move);
  const auto campaign = load();
  REQUIRE(campaign->judge(words_of(move)).refusal.empty());
  Script script(std::move(faces), std::move(answers));
  campaign->perform(words_of(move), script);
  INFO(script.transcript());
  REQUIRE(script.used_up());
  REQUIRE_FALSE(campaign->broken_invariant());
  state = read_state(campaign->state());
  return script.transcript();
}

std::string Voyager::refusal(const std::string& move) const { return load()->judge(words_of(move)).refusal; }

Report Voyager::view(const std::string& words) const { return load()->view(words_of(words)); }

std::shared_ptr<const Region> small_region() {
  static const auto region = std::make_shared<const Region>(region_from_node(read_yaml(R"(
region: {name: Outer Reach, code: OUT}
sectors:
  - {name: Cassian, code: CAS-01, x: 0, y: 0, subsectors: A}
  - {name: Dorn, code: DOR-02, x: 1, y: 0, subsectors: A}
systems:
  - {id: OUT-CAS-A0101, name: Alpha, sep: 12T3S2H-5H}
  - {id: OUT-CAS-A0102, name: Beta, sep: 12T3S2H-3H}
  - {id: OUT-CAS-A0104, name: Gamma, sep: 13T3S2H-3H}
  - {id: OUT-CAS-A0301, name: New Delta, sep: 12T3S2H-3H}
  - {id: OUT-CAS-A0505, name: Ember, sep: 14M1A2H-1H}
  - {id: OUT-CAS-A0202, name: Secret, sep: 12T3S2H-3H, hidden: true}
  - {id: OUT-DOR-A0101, name: Far, sep: 12T3S2H-3H}
routes:
  - {from: OUT-CAS-A0101, to: OUT-CAS-A0102, tier: primary}
  - {from: OUT-CAS-A0102, to: OUT-CAS-A0104, tier: tertiary}
)",
                                                                                       {})));
  return region;
}

}  // namespace starlane::test

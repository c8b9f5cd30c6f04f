#include <set>

#include "../fixture.hpp"
#include "core/builtin.hpp"
#include "document/read.hpp"
#include "games/star_trader/story/memory.hpp"
#include "games/star_trader/story/prose.hpp"

namespace starlane::star_trader {
namespace {

Node story_file(std::string_view name) { return read_builtin(formatted("tables/star-trader/story/{}.yaml", name)); }

/// The facts that the story's code and the system's detail supply.
std::set<std::string> facts_on_offer() {
  const Words named = words_of(
      "captain ship here lender hand deserted in-debt in-arrears holed laden months again docked crew jobs "
      "warning repossession seizure destroyed seized note-due surrendered borrowed claimed traded-up "
      "name full_name post service new once-unpaid often-unpaid trained saved fought other dead predecessor aboard "
      "client client_name occupation introduction person surname subject errand destination issuer target amends "
      "last_job let-down let-down-often steady paid has-modules "
      "vessel master master_name mark kind where official known familiar enemy "
      "lawless welcome unwelcome polity away regular second cargo profit exotic buyer "
      "sun giant belt ringed moon innermost outermost garden rock factory mine dock capital outpost derelict berth "
      "goods seat wonder stuck free shipless owing rich haunt calls");
  std::set<std::string> facts(named.begin(), named.end());
  const auto add = [&](const Words& ids, const std::string& prefix = {}) {
    for (const std::string& id : ids) facts.insert(prefix + id);
  };
  for (const Words& ids :
       {every_id<Role>(), every_id<Regard>(), every_id<Farewell>(), every_id<Business>(), every_id<Contact>(),
        every_id<Parting>(), every_id<PortType>(), every_id<MissionComplication>()})
    add(ids);
  add(every_id<Role>(), "is-");
  add(every_id<Parting>(), "last-");
  add(every_id<JobResult>(), "last-");
  const Node crew = story_file("crew");
  const Node captain = story_file("captain");
  for (const Node& trait : crew["traits"].items()) add({trait["id"].as_text()}, "is-");
  for (const Node& past : captain["backgrounds"].items()) add({past["id"].as_text()}, "was-");
  return facts;
}

Words facts_used_by(const Node& entry) {
  Words used;
  const auto read = [&](const Node& text) {
    visit_pieces(parse_prose(text.as_text()), [&](const TemplatePiece& piece) {
      if (piece.kind == TemplatePiece::Kind::variable) used.push_back(lower_case(piece.target));
    });
  };
  if (entry.is_scalar()) read(entry);
  for (const Node& value : entry.children()) {
    if (value.key() != "when") {
      read(value);
      continue;
    }
    for (const std::string& term : words_of(replaced(value.as_text(), "!", ""))) {
      if (term.find('=') == std::string::npos) used.push_back(term);
    }
  }
  return used;
}

}  // namespace

TEST_CASE("the story's prose asks only for facts that exist") {
  const std::set<std::string> facts = facts_on_offer();
  std::size_t entries = 0;
  for (const BuiltinFile& builtin : builtin_files_in("tables/star-trader/story/")) {
    const std::string name(split(split(builtin.path, '/').back(), '.').front());
    if (name == "README" || name == "score") continue;
    const Node file = story_file(name);
    for (const Node& list : file.entries()) {
      entries += prose_list(name + "/" + list.key()).size();
      for (const Node& entry : list.items()) {
        for (const std::string& fact : facts_used_by(entry)) {
          if (!facts.contains(fact)) FAIL_CHECK(name << '/' << list.key() << " uses " << fact);
        }
      }
    }
  }
  CHECK(entries > 1000);
}

TEST_CASE("each kind of mission has plots, with a scene for each result that its risk allows") {
  const Scene s;
  const bool is_deserted = GENERATE(false, true);
  std::map<std::string, Node> plots;
  for (const std::string& name :
       is_deserted ? Words{"deserted-jobs"} : Words{"trade-jobs", "official-jobs", "covert-jobs"}) {
    const Node file = story_file(name);
    for (const Node& list : file.entries()) plots[list.key()] = list;
  }
  std::set<std::string> subjects;
  for (const MissionKind kind : every<MissionKind>()) {
    if (is_deserted && is_exclusive(kind)) continue;
    const Risk risk = s.world.tables.mission_constants[kind].risk;
    int needing_no_polity = 0;
    for (const Node& plot : plots.at(std::string(id_of(kind))).items()) {
      INFO(plot["id"].as_text());
      CHECK(subjects.insert(plot["id"].as_text()).second);
      CHECK_THAT(plot["errand"].as_text(), says("{destination}"));
      CHECK(plot.find("done") != nullptr);
      CHECK((plot.find("failed") != nullptr) == (risk != Risk::low));
      CHECK((plot.find("setback") != nullptr) == (risk == Risk::medium || risk == Risk::high));
      const Words used = facts_used_by(plot);
      const std::string offer = plot["errand"].as_text() + plot["why"].as_text();
      if (has_word(used, "surname") || has_word(used, "person")) CHECK_THAT(offer, says("{person}"));
      needing_no_polity += has_word(used, "target") || has_word(used, "issuer") ? 0 : 1;
    }
    CHECK(needing_no_polity >= 2);
  }
}

TEST_CASE("a list of prose repeats nothing until all that fit have been told") {
  const auto list = system_detail::Phrasebook::from_list(read_yaml("[a, b, c, {when: rare, text: d}]", {}));
  Random random(Seed("1"));
  UsedLines used;
  for (int round = 0; round < 5; ++round) {
    std::set<std::string> told;
    for (int count = 0; count < 3; ++count) {
      told.insert(part_of(list.draw({}, random, used.entries)));
      used = UsedLines::from_node(used.to_node());
    }
    CHECK(told == std::set<std::string>{"a", "b", "c"});
  }
}

}  // namespace starlane::star_trader

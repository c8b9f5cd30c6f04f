#include "games/star_trader/story/narrator.hpp"

#include <algorithm>

#include "core/referees.hpp"
#include "games/star_trader/geography/places.hpp"
#include "oracle/prompts.hpp"

namespace starlane::star_trader {
namespace {

Words names_in_story(const StoryMemory& story, const Trader& trader) {
  Words names{story.captain};
  for (const Crew& member : trader.ship.crew) names.push_back(member.name);
  for (const Shipmate& mate : story.shipmates) names.push_back(mate.name);
  for (const Client& client : story.clients) names.push_back(client.name);
  for (const KnownShip& ship : story.ships_met) names.push_back(ship.master);
  for (const auto* jobs : {&story.jobs, &story.postings}) {
    for (const JobStory& job : *jobs) names.insert(names.end(), {job.client, job.person});
  }
  return names;
}

}  // namespace

Random& Narrator::random() {
  if (!random_) random_.emplace(seed.with(story.draws++));
  return *random_;
}

Facts Narrator::facts() const {
  Facts facts;
  add_words(facts, "captain", story.captain);
  add_words(facts, "ship", trader.ship.name);
  add_words(facts, "here", place_name(trader.location));
  add_words(facts, "lender", trader.loan.lender ? trader.polities.prose_name(*trader.loan.lender) : "the lender");
  facts.add("was-" + story.background);
  for (const Crew& member : trader.ship.crew) {
    facts.add("hand", given_name_of(member.name));
    facts.add(id_of(member.role), given_name_of(member.name));
  }
  add_if(facts, "deserted", is_deserted(trader.location));
  add_if(facts, "in-debt", trader.loan.is_outstanding());
  add_if(facts, "in-arrears", trader.loan.arrears > Credits{});
  add_if(facts, "holed", trader.ship.damage > 0);
  add_if(facts, "laden", !trader.ship.hold.empty());
  return facts;
}

std::string Narrator::place_name(Hex hex) const {
  // A save that was edited by hand may name any hex.
  return is_on_the_map(trader, world, hex) ? name_at(trader, world, hex) : "a far port";
}

bool Narrator::is_deserted(Hex hex) const {
  const System* system = world.region ? world.region->system_at(hex) : nullptr;
  return system != nullptr && !system->hidden.fields[Field::pp] && system->profile.knows(Field::pp) &&
         system->profile.population == 0;
}

Passage Narrator::draw(std::string_view list, const Facts& facts) {
  return prose_list(list).draw(facts, random(), story.used_lines[std::string(list)].entries);
}

std::string Narrator::new_name() {
  // The player's own table of names may be a short one, so the last try is taken whatever it gives.
  constexpr int most_tries = 12;
  constexpr std::size_t streams = 1'000'000'000;
  SeededReferee picker(seed.with("names").with(static_cast<std::int64_t>(random().below(streams))));
  const Words taken = names_in_story(story, trader);
  for (int tries = 1;; ++tries) {
    std::string name = person_name(picker, world.tables.rulebook);
    const auto is_alike = [&](const std::string& other) {
      return given_name_of(other) == given_name_of(name) || family_name_of(other) == family_name_of(name);
    };
    if (tries == most_tries || std::ranges::none_of(taken, is_alike)) return name;
  }
}

void Narrator::tell(std::string_view kind, Words sentences) const {
  std::erase(sentences, "");
  if (listener_ != nullptr && !sentences.empty()) listener_->tell(kind, "{}", joined(sentences));
}

void catch_up(Narrator& narrator) {
  catch_up_captain(narrator);
  catch_up_crew(narrator);
  catch_up_jobs(narrator);
  forget_the_excess(narrator.story);
}

}  // namespace starlane::star_trader

#include "games/star_trader/story/narrator.hpp"
#include "games/star_trader/story/scenes.hpp"

namespace starlane::star_trader {
namespace {

/// Returns what the captain's background has to say at one stage of the campaign.
std::string background_line(Narrator& narrator, std::string_view stage) {
  const auto& backgrounds = prose_list("captain/backgrounds");
  return part_of(backgrounds.with_id(narrator.story.background, narrator.facts(), narrator.random()), stage);
}

}  // namespace

void catch_up_captain(Narrator& narrator) {
  StoryMemory& story = narrator.story;
  if (story.captain.empty()) story.captain = narrator.new_name();
  if (!story.background.empty()) return;
  // The stream is fixed, so that the background does not depend on whether the player chose a name.
  Random random(narrator.seed.with("background"));
  Facts facts;
  for (const std::string_view fact : {"captain", "ship", "lender"}) facts.add(fact);
  std::vector<bool> used;
  story.background = part_of(prose_list("captain/backgrounds").draw(facts, random, used), "id");
}

void tell_opening(Narrator& narrator) { narrator.tell("captain_scene", {background_line(narrator, "opening")}); }

void tell_missed_payment(Narrator& narrator) {
  Facts facts = narrator.facts();
  facts.add(id_of(narrator.trader.loan.stage));
  narrator.tell("debt_scene", {narrator.line("captain/missed", facts)});
}

void tell_loan_half_paid(Narrator& narrator) {
  const bool is_first = narrator.story.loans_cleared == 0 && narrator.trader.losses.empty();
  const std::string half = narrator.line("captain/half-paid", narrator.facts());
  narrator.tell("debt_scene", {half, is_first ? background_line(narrator, "half") : ""});
}

void tell_loan_cleared(Narrator& narrator) {
  Facts facts = narrator.facts();
  const bool is_first = narrator.story.loans_cleared++ == 0 && narrator.trader.loan.cleared_at == narrator.trader.tick;
  const int months = narrator.trader.tick / constants().ticks.month;
  if (is_first && months > 1) add_words(facts, "months", counted_in_words(months, "month"));
  add_if(facts, "again", !is_first);
  add_if(facts, "docked", narrator.trader.visit.has_value());
  Words sentences{narrator.line("captain/cleared", facts)};
  for (const Shipmate& mate : narrator.story.shipmates) {
    if (mate.farewell) continue;
    Facts own = facts;
    add_shipmate(own, mate, narrator);
    sentences.push_back(narrator.line("crew/loan-cleared", own));
  }
  if (is_first) sentences.push_back(background_line(narrator, "cleared"));
  narrator.tell("debt_scene", std::move(sentences));
}

void tell_ship_lost(Narrator& narrator, LossCause cause) {
  Facts facts = narrator.facts();
  facts.add(id_of(cause));
  Words crew;
  for (Shipmate& mate : narrator.story.shipmates) {
    if (mate.farewell) continue;
    crew.push_back(given_name_of(mate.name));
    mate.farewell = Farewell::ship_lost;
    mate.left_at = narrator.trader.location;
  }
  add_words(facts, "crew", listed(crew));
  Words subjects;
  for (const JobStory& job : narrator.story.jobs) subjects.push_back(job.subject);
  add_words(facts, "jobs", listed(subjects));
  Words sentences{narrator.line("captain/ship-lost", facts)};
  sentences.push_back(narrator.line("captain/crew-scattered", facts));
  sentences.push_back(narrator.line("captain/jobs-lost", facts));
  narrator.tell("captain_scene", std::move(sentences));
  note_jobs_lost(narrator);
}

void tell_new_ship(Narrator& narrator, NewShip how) {
  Facts facts = narrator.facts();
  facts.add(id_of(how));
  narrator.tell("captain_scene", {narrator.line("captain/new-ship", facts)});
}

void tell_tow(Narrator& narrator) {
  narrator.tell("captain_scene", {narrator.line("captain/towed", narrator.facts())});
}

}  // namespace starlane::star_trader

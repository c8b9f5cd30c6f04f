#include <algorithm>

#include "games/star_trader/story/narrator.hpp"
#include "games/star_trader/story/scenes.hpp"

namespace starlane::star_trader {
namespace {

Business business_of(const Mission& mission) {
  using enum MissionKind;
  switch (mission.kind) {
    case delivery:
    case contested_delivery:
    case patrol:
    case survey:
    case retrieval: return mission.amends ? Business::official : Business::trade;
    case covert_passengers:
    case smuggling:
    case sabotage:
    case espionage:
    case black_op: return Business::covert;
    default: return Business::official;
  }
}

std::string plots_for(const Narrator& narrator, const Mission& mission) {
  if (mission.amends == AmendsTask::hunt) return "official-jobs/hunt";
  if (!is_exclusive(mission.kind) && mission.destination && narrator.is_deserted(*mission.destination))
    return formatted("deserted-jobs/{}", id_of(mission.kind));
  return formatted("{}-jobs/{}", id_of(business_of({.kind = mission.kind})), id_of(mission.kind));
}

JobStory* story_of(std::vector<JobStory>& stories, const Mission& mission) {
  const auto found = std::ranges::find_if(
      stories, [&](const JobStory& job) { return job.mission == mission.number && job.type == mission.kind; });
  return found == stories.end() ? nullptr : &*found;
}

Facts facts_of_job(const Narrator& narrator, const Mission& mission, const JobStory& job) {
  Facts facts = narrator.facts();
  const Polities& polities = narrator.trader.polities;
  add_words(facts, "client", family_name_of(job.client));
  add_words(facts, "introduction", formatted("{}, {}", job.client, with_article(job.occupation)));
  add_words(facts, "person", job.person);
  add_words(facts, "surname", family_name_of(job.person));
  add_words(facts, "subject", job.subject);
  add_words(facts, "errand", job.errand);
  add_words(facts, "destination", narrator.place_name(mission.destination.value_or(narrator.trader.location)));
  if (mission.issuer) add_words(facts, "issuer", polities.prose_name(*mission.issuer));
  if (mission.target) add_words(facts, "target", polities.prose_name(*mission.target));
  facts.add(id_of(business_of(mission)));
  add_if(facts, "amends", mission.amends.has_value());
  return facts;
}

/// A client comes back most often at home, and after being let down.
const Client* returning_client(Narrator& narrator, const Mission& mission) {
  const StoryMemory& story = narrator.story;
  for (auto client = story.clients.rbegin(); client != story.clients.rend(); ++client) {
    const bool is_here = client->seen_at == narrator.trader.location;
    const bool is_busy = std::ranges::count(story.jobs, client->name, &JobStory::client) > 0 ||
                         std::ranges::count(story.postings, client->name, &JobStory::client) > 0;
    if (is_busy || client->business != business_of(mission) || client->serves != mission.issuer) continue;
    if (!is_here && !client->serves) continue;
    const std::size_t in_ten = (is_here ? 5U : 1U) + (client->was_let_down() ? 2U : 0U);
    if (narrator.chance(in_ten, 10)) return &*client;
  }
  return nullptr;
}

/// The lines of a posting count as used only when the job is taken, so each draw works on a copy of the record.
Passage draw_without_using(Narrator& narrator, const std::string& list, const Facts& facts) {
  const auto used = narrator.story.used_lines.find(list);
  std::vector<bool> copy = used != narrator.story.used_lines.end() ? used->second.entries : std::vector<bool>{};
  const auto is_in_play = [&](const std::string& subject) {
    return std::ranges::count(narrator.story.postings, subject, &JobStory::subject) > 0 ||
           std::ranges::count(narrator.story.jobs, subject, &JobStory::subject) > 0;
  };
  const system_detail::Phrasebook& entries = prose_list(list);
  Passage entry;
  for (std::size_t tries = 0; tries < 2 * entries.size(); ++tries) {
    entry = entries.draw(facts, narrator.random(), copy);
    const bool is_a_clients_work = std::ranges::count(narrator.story.clients, part_of(entry), &Client::occupation) > 0;
    if (!is_in_play(part_of(entry, "id")) && !is_a_clients_work) break;
  }
  return entry;
}

JobStory invent_job(Narrator& narrator, const Mission& mission) {
  JobStory job{.mission = mission.number, .type = mission.kind};
  if (const Client* known = returning_client(narrator, mission)) {
    job.client = known->name;
    job.occupation = known->occupation;
  } else {
    job.client = narrator.new_name();
    const std::string list = formatted("clients/{}", id_of(business_of(mission)));
    job.occupation = part_of(draw_without_using(narrator, list, {}));
  }
  job.person = narrator.new_name();
  const Passage plot = draw_without_using(narrator, plots_for(narrator, mission), facts_of_job(narrator, mission, job));
  job.subject = part_of(plot, "id");
  job.errand = part_of(plot, "errand");
  job.reason = part_of(plot, "why");
  if (!plot.contains("person")) job.person.clear();
  return job;
}

Narrator narrator_of_board(const Narrator& narrator, std::string_view purpose) {
  const Hex hex = narrator.trader.location;
  const PortRecord* record = narrator.trader.record_of(hex);
  const int docked = record != nullptr ? record->docked.value_or(0) : 0;
  return {narrator, narrator.seed.with(purpose).with(docked).with(hex.column).with(hex.row)};
}

void invent_posting(Narrator& narrator, const Mission& posting, std::string_view purpose) {
  if (story_of(narrator.story.postings, posting) != nullptr) return;
  Narrator own = narrator_of_board(narrator, formatted("{} {}", purpose, posting.number));
  narrator.story.postings.push_back(invent_job(own, posting));
}

/// Stores a job that the captain has, and moves its client to the end of the list.
Client& keep_job(Narrator& narrator, const Mission& mission, const JobStory& job) {
  StoryMemory& story = narrator.story;
  story.jobs.push_back(job);
  const std::string plots = plots_for(narrator, mission);
  prose_list(plots).mark_used(job.subject, story.used_lines[plots].entries);
  Client client{
      .name = job.client, .occupation = job.occupation, .business = business_of(mission), .serves = mission.issuer};
  if (const Client* known = story.client_called(job.client)) client = *known;
  client.seen_at = narrator.trader.location;
  std::erase_if(story.clients, [&](const Client& other) { return other.name == job.client; });
  return story.clients.emplace_back(std::move(client));
}

void record_result(StoryMemory& story, const JobStory& job, JobResult result) {
  if (result == JobResult::done) ++story.jobs_done;
  if (result >= JobResult::failed) ++story.jobs_failed;
  Client* client = story.client_called(job.client);
  if (client == nullptr) return;
  if (result == JobResult::done) ++client->successes;
  if (result >= JobResult::failed) ++client->failures;
  client->last_job = job.subject;
  client->last_result = result;
  client->has_met_since = false;
}

/// A plot that is missing, or that has no such ending, is told in general words.
std::string ending_of(Narrator& narrator, const Mission& mission, const JobStory& job, JobResult result) {
  const Facts facts = facts_of_job(narrator, mission, job);
  const Passage plot = prose_list(plots_for(narrator, mission)).with_id(job.subject, facts, narrator.random());
  const std::string own = part_of(plot, id_of(result));
  if (own.empty()) return narrator.line(formatted("clients/any-job-{}", id_of(result)), facts);
  const bool names_the_port = own.find(part_of(plot, "destination")) != std::string::npos;
  return names_the_port ? own : joined({narrator.line("clients/which-job", facts), own});
}

/// It must be asked before the result is recorded, since the client compares this job with the last.
std::string reaction_to(Narrator& narrator, const Mission& mission, const JobStory& job, JobResult result) {
  Facts facts = facts_of_job(narrator, mission, job);
  const Client* client = narrator.story.client_called(job.client);
  if (client != nullptr) add_client(facts, *client);
  const bool has_history = client != nullptr && client->last_result;
  if (result == JobResult::done && !(has_history && client->was_let_down()) && !narrator.chance(has_history ? 2 : 1, 4))
    return {};
  return narrator.line(formatted("clients/{}", id_of(result)), facts);
}

}  // namespace

void add_client(Facts& facts, const Client& client) {
  add_words(facts, "client", family_name_of(client.name));
  add_words(facts, "client_name", client.name);
  add_words(facts, "occupation", client.occupation);
  add_words(facts, "last_job", client.last_job);
  if (client.last_result) facts.add(formatted("last-{}", id_of(*client.last_result)));
  add_if(facts, "let-down", client.was_let_down());
  add_if(facts, "let-down-often", client.failures >= 2);
  add_if(facts, "steady", client.successes >= 2 && client.failures == 0);
}

void invent_postings(Narrator& narrator) {
  if (!narrator.trader.visit) return;
  for (const Mission& posting : narrator.trader.visit->board) invent_posting(narrator, posting, "posting");
}

void catch_up_jobs(Narrator& narrator) {
  StoryMemory& story = narrator.story;
  const Trader& trader = narrator.trader;
  const auto keep_only = [](std::vector<JobStory>& stories, const std::vector<Mission>& missions) {
    std::erase_if(stories, [&](const JobStory& job) {
      return std::ranges::none_of(
          missions, [&](const Mission& mission) { return mission.number == job.mission && mission.kind == job.type; });
    });
  };
  keep_only(story.jobs, trader.missions);
  keep_only(story.postings, trader.visit ? trader.visit->board : std::vector<Mission>{});
  for (const Mission& mission : trader.missions) {
    if (story_of(story.jobs, mission) == nullptr) keep_job(narrator, mission, invent_job(narrator, mission));
  }
}

void replace_posting(Narrator& narrator, const Mission& posting) {
  std::erase_if(narrator.story.postings, [&](const JobStory& job) { return job.mission == posting.number; });
  invent_posting(narrator, posting, "reroll");
}

void tell_job_taken(Narrator& narrator, const Mission& posting, int number) {
  invent_postings(narrator);
  const JobStory* posted = posting.amends ? nullptr : story_of(narrator.story.postings, posting);
  JobStory job = posted != nullptr ? *posted : invent_job(narrator, posting);
  job.mission = number;
  Facts facts = facts_of_job(narrator, posting, job);
  Client& client = keep_job(narrator, posting, job);
  add_client(facts, client);
  client.has_met_since = client.last_result.has_value();
  std::string_view offers = client.last_result ? "clients/offer-again" : "clients/offer";
  if (posting.amends) offers = "clients/offer-amends";
  narrator.tell("job_scene", {narrator.line(offers, facts), job.reason});
}

void tell_job_outcome(Narrator& narrator, const Mission& mission, Outcome outcome) {
  const JobStory* job = story_of(narrator.story.jobs, mission);
  if (job == nullptr) return;
  tell_first_sight(narrator);
  constexpr EnumMap<Outcome, JobResult> results{{JobResult::failed, JobResult::setback, JobResult::done}};
  const std::string ending = ending_of(narrator, mission, *job, results[outcome]);
  narrator.tell("job_scene", {ending, reaction_to(narrator, mission, *job, results[outcome])});
  record_result(narrator.story, *job, results[outcome]);
}

void tell_job_aftermath(Narrator& narrator, const Mission& mission, MissionComplication complication) {
  const JobStory* job = story_of(narrator.story.jobs, mission);
  if (job == nullptr) return;
  Facts facts = facts_of_job(narrator, mission, *job);
  const Client* client = narrator.story.client_called(job->client);
  facts.add(id_of(complication));
  add_if(facts, "paid", client != nullptr && client->last_result == JobResult::setback && mission.pay > Credits{});
  add_if(facts, "has-modules", std::ranges::count(narrator.trader.ship.modules, false, &Fitting::damaged) > 0);
  narrator.tell("job_scene", {narrator.line("clients/aftermath", facts)});
}

void tell_job_abandoned(Narrator& narrator, const Mission& mission) {
  const JobStory* job = story_of(narrator.story.jobs, mission);
  if (job == nullptr) return;
  invent_postings(narrator);
  narrator.tell("job_scene", {reaction_to(narrator, mission, *job, JobResult::abandoned)});
  record_result(narrator.story, *job, JobResult::abandoned);
}

void tell_quarry_found(Narrator& narrator, const Mission& mission) {
  if (const JobStory* job = story_of(narrator.story.jobs, mission))
    narrator.tell("job_scene", {ending_of(narrator, mission, *job, JobResult::done)});
}

void note_jobs_lost(Narrator& narrator) {
  for (const Mission& mission : narrator.trader.missions) {
    if (const JobStory* job = story_of(narrator.story.jobs, mission))
      record_result(narrator.story, *job, JobResult::failed);
  }
}

}  // namespace starlane::star_trader

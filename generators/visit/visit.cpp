#include "generators/visit/visit.hpp"

#include <algorithm>
#include <set>

#include "core/referees.hpp"
#include "core/unicode.hpp"
#include "generators/detail/words.hpp"
#include "generators/visit/map_variables.hpp"
#include "generators/visit/neighbours.hpp"
#include "oracle/table_roll.hpp"
#include "sector/secrets.hpp"

namespace starlane {
namespace {

/// Whether the map gave a value to each variable in the row, so that no general phrase was needed.
bool has_every_variable(const TableRoll& roll) {
  return std::ranges::all_of(roll.taken.row->pieces, [&](const TemplatePiece& piece) {
    return piece.kind != TemplatePiece::Kind::variable || roll.variables.contains(lower_case(piece.target));
  });
}

/// A kept job is recognised by the longest stretch of fixed text in its row.
bool is_a_kept_job(const TableRoll& roll, const Region& region) {
  std::string_view longest;
  for (const TemplatePiece& piece : roll.taken.row->pieces) {
    if (piece.kind == TemplatePiece::Kind::text && piece.text.size() > longest.size()) longest = piece.text;
  }
  if (longest.empty()) longest = roll.result.text;
  return std::ranges::any_of(region.threads,
                             [&](const Thread& thread) { return thread.notes.find(longest) != std::string::npos; });
}

class VisitWriter {
 public:
  VisitWriter(const std::shared_ptr<const Region>& region, Hex hex, const Rulebook& rulebook, Seed seed)
      : region_(*region), known_(map_on_arrival(region, hex), hex), rulebook_(rulebook), seed_(seed) {
    visit_.hex = hex;
  }

  Visit write() && {
    describe_arrival();
    if (!recall_job()) {
      choose_patron();
      invent_job();
    }
    visit_.meeting = text_from(meeting_table(), "meeting");
    choose_rumour();
    return std::move(visit_);
  }

 private:
  bool is_inhabited() const { return has_residents(known_.system()); }
  bool can_go_ashore() const { return is_inhabited() && known_.system().profile.is_open(); }

  /// Each part has a stream of its own, so that a kept job does not change the rest of the visit.
  TableRoll roll_on(std::string_view table, std::string_view part, const VariableSource& source) const {
    SeededReferee referee(seed_.with(part));
    return roll_table(rulebook_.table(table), {}, rulebook_, referee, nullptr, source);
  }

  std::string text_from(std::string_view table, std::string_view part) const {
    return roll_on(table, part, std::cref(known_)).result.text;
  }

  /// After a few rolls, it gives the last one even if that does not suit.
  TableRoll roll_until(std::string_view table, const VariableSource& source, const auto& suits) const {
    constexpr int most_rolls = 8;
    for (int count = 1;; ++count) {
      TableRoll roll = roll_on(table, formatted("{} {}", table, count), source);
      if (count == most_rolls || roll.taken.row == nullptr || suits(roll)) return roll;
    }
  }

  void describe_arrival() {
    const SystemDetail& detail = known_.detail();
    Words stars;
    for (const system_detail::Star& star : detail.stars) {
      const std::string one = with_article(in_words(star));
      stars.push_back(has_word(stars, one) ? "another " + in_words(star) : one);
    }
    Words sentences{capitalised(listed(stars)) + "."};
    if (detail.conditions && !detail.conditions->approach.empty()) sentences.push_back(detail.conditions->approach);
    Words sights;
    for (const system_detail::Feature& feature : detail.features) {
      if (is_striking(feature.shows)) sights.push_back(feature.text);
    }
    if (!sights.empty()) sentences.push_back(Random(seed_.with("sight")).one_of(sights));
    visit_.arrival = joined(sentences);
    if (detail.conditions) visit_.traffic = detail.conditions->encounters;
    if (can_go_ashore()) visit_.scene = text_from("oracle/parts/dock-scene", "scene");
  }

  bool is_striking(Field field) const {
    const Profile& profile = known_.system().profile;
    if (field == Field::ac) return profile.access >= 4;
    if (field == Field::hz) return profile.hazard >= 3;
    if (field == Field::tn) return profile.tension >= 3;
    if (field == Field::dx) return profile.distinction != Distinction::none;
    return field == Field::rx;
  }

  const Person* person_called(const std::string& name) const {
    const std::string wanted = folded(name);
    const auto found =
        std::ranges::find_if(region_.people, [&](const Person& person) { return folded(person.name) == wanted; });
    return found != region_.people.end() ? &*found : nullptr;
  }

  bool recall_job() {
    for (const Thread& thread : region_.threads) {
      auto job = thread.at == visit_.hex ? job_in(thread, region_) : std::nullopt;
      if (!job) continue;
      const Person* patron = person_called(job->patron);
      visit_.patron = patron != nullptr ? *patron : Person{.name = job->patron};
      visit_.job = std::move(*job);
      return true;
    }
    return false;
  }

  void choose_patron() {
    std::set<std::string> threads;
    for (const Thread& thread : region_.threads) threads.insert(folded(thread.name));
    const auto has_a_job = [&](const std::string& name) { return threads.contains(folded(job_thread_name(name))); };
    std::vector<const Person*> locals;
    for (const Person& person : region_.people) {
      if (person.at == visit_.hex && !person.hidden && !has_a_job(person.name)) locals.push_back(&person);
    }
    Random random(seed_.with("patron"));
    if (!locals.empty() && random.below(2) == 0) {
      visit_.patron = *random.one_of(locals);
      return;
    }
    invent_patron(unused_name(has_a_job));
  }

  std::string unused_name(const auto& has_a_job) const {
    // The GM's own table of names may be a short one, so a name is numbered if new ones keep being taken.
    constexpr int most_name_tries = 20;
    std::string name = text_from("oracle/person-name", "name");
    for (int tries = 1; person_called(name) != nullptr || has_a_job(name); ++tries) {
      name = text_from("oracle/person-name", formatted("name {}", tries));
      if (tries > most_name_tries) name += formatted(" {}", tries - most_name_tries + 1);
    }
    return name;
  }

  /// Avoids what has been said of the people who are kept.
  std::string unused_text(std::string_view table, std::string Person::* part) const {
    const auto is_unused = [&](const TableRoll& roll) {
      return std::ranges::count(region_.people, roll.result.text, part) == 0;
    };
    return roll_until(table, std::cref(known_), is_unused).result.text;
  }

  void invent_patron(std::string name) {
    Person& patron = visit_.patron;
    patron = {.name = std::move(name), .at = visit_.hex};
    patron.role = text_from(is_inhabited() ? "oracle/parts/patron-role" : "oracle/parts/patron-afloat", "role");
    patron.notes = unused_text("oracle/parts/patron-habit", &Person::notes);
    patron.wants = unused_text("oracle/parts/patron-want", &Person::wants);
    visit_.is_new_patron = true;
  }

  std::string_view meeting_table() const {
    if (can_go_ashore()) return "oracle/parts/meeting-ashore";
    return is_inhabited() ? "oracle/parts/meeting-by-radio" : "oracle/parts/meeting-in-space";
  }

  /// Most jobs go to an open port, and some to an empty system close by. One goes to a closed port only if none is
  /// open.
  std::optional<Hex> choose_destination() const {
    constexpr std::size_t open_port_weight = 4;
    constexpr std::size_t most_empty_systems = 3;
    const Region& map = known_.region();
    const std::vector<Hex> inhabited = destinations_from(map, visit_.hex);
    std::vector<Hex> choices;
    for (const Hex hex : inhabited) {
      if (map.system_at(hex)->profile.is_open()) choices.insert(choices.end(), open_port_weight, hex);
    }
    if (choices.empty()) choices = inhabited;
    const auto is_empty = [](const System& system) { return !has_residents(system); };
    for (const Hex hex : nearest_systems(map, visit_.hex, most_empty_systems, is_empty)) {
      if (choices.empty() || distance(hex, visit_.hex) <= 2 * neighbour_hexes) choices.push_back(hex);
    }
    if (choices.empty()) return std::nullopt;
    return Random(seed_.with("destination")).one_of(choices);
  }

  void invent_job() {
    Job& job = visit_.job;
    job = {.patron = visit_.patron.name, .to = choose_destination()};
    const Region& map = known_.region();
    const VariableSource source = [&](Variable variable) -> ValueGroups {
      if (variable == Variable::destination)
        return {Words{job.to ? map.name_at(*job.to) : "the edge of " + map.name_at(visit_.hex)}};
      ValueGroups groups = known_(variable);
      for (Words& group : groups) {
        std::erase(group, job.patron);
        if (job.to) std::erase(group, map.name_at(*job.to));
      }
      return groups;
    };
    const bool goes_to_people = job.to && has_residents(*map.system_at(*job.to));
    const TableRoll roll = roll_until(goes_to_people ? "oracle/job" : "oracle/parts/empty-system-job", source,
                                      [&](const TableRoll& rolled) { return !is_a_kept_job(rolled, map); });
    const auto column_or = [&](std::string_view column, std::string_view table) {
      const std::string own = text_at(roll.columns, column);
      return own.empty() ? roll_on(table, column, source).result.text : own;
    };
    job.text = roll.result.text;
    job.pay = column_or("pay", "oracle/parts/job-pay");
    job.twist = column_or("twist", "oracle/twist");
    if (region_.for_players) {
      job.twist.clear();
      visit_.patron.wants.clear();
    }
    visit_.is_new_job = true;
  }

  void choose_rumour() {
    const std::size_t kind = Random(seed_.with("kind of rumour")).below(6);
    const auto conditions = kind == 0 ? detail_of(&known_.region(), known_.system()).conditions : std::nullopt;
    if (conditions && !conditions->rumour.empty()) {
      visit_.rumour = conditions->rumour;
    } else {
      const char* table = kind < 3 && can_go_ashore() ? "oracle/rumour" : "oracle/parts/map-rumour";
      visit_.rumour = roll_until(table, std::cref(known_), has_every_variable).result.text;
    }
  }

  const Region& region_;
  MapVariables known_;
  const Rulebook& rulebook_;
  Seed seed_;
  Visit visit_;
};

}  // namespace

std::shared_ptr<const Region> map_on_arrival(const std::shared_ptr<const Region>& region, Hex hex) {
  if (region->for_players) return region;
  const System& system = *region->system_at(hex);
  if (system.knowledge == Knowledge::visited && !system.hidden.whole)
    return std::make_shared<const Region>(players_view(*region));
  Region arrived = *region;
  arrived.system_at(hex)->knowledge = Knowledge::visited;
  arrived.system_at(hex)->hidden.whole = false;
  return std::make_shared<const Region>(players_view(arrived));
}

Visit make_visit(const std::shared_ptr<const Region>& region, Hex hex, const Rulebook& rulebook, Seed seed) {
  return VisitWriter(region, hex, rulebook, seed.with("visit").with(to_string(region->id_at(hex)))).write();
}

void keep_visit(Region& region, const Visit& visit) {
  if (visit.is_new_patron) region.people.push_back(visit.patron);
  if (visit.is_new_job) region.threads.push_back(thread_of(visit.job, region, visit.hex));
  if (std::cmp_greater(std::max(region.people.size(), region.threads.size()), max_setting_entries)) {
    throw Refused(formatted("a file can hold at most {} people and as many threads, so the visit was not kept",
                            with_thousands(max_setting_entries)));
  }
  mark_visited(region, visit.hex);
}

}  // namespace starlane

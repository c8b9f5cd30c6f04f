#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/credits.hpp"
#include "core/hex.hpp"
#include "document/node.hpp"
#include "games/star_trader/book/terms.hpp"

// What the story remembers. No rule reads any of it.
//
// `set` finds a key at any depth of the state, so these keys avoid those of the rules that lie as deep.

namespace starlane::star_trader {

/// How someone came to leave the crew.
enum class Farewell { dismissed, quit, killed, ship_lost };
constexpr auto enum_ids(Farewell /*tag*/) { return ids("dismissed", "quit", "killed", "ship-lost"); }

/// What a crew member thinks of the captain.
enum class Regard { resentful, settled, loyal };
constexpr auto enum_ids(Regard /*tag*/) { return ids("resentful", "settled", "loyal"); }

/// A present or former member of the crew.
struct Shipmate {
  std::string name;
  Role post = Role::navigator;
  std::string trait;
  int months_paid = 0;
  int months_unpaid = 0;
  /// Whether the latest wage went unpaid.
  bool is_owed = false;
  int courses = 0;
  int fights = 0;
  /// Whether the Medical Bay has saved this person.
  bool was_saved = false;
  std::optional<Farewell> farewell;
  std::optional<Hex> left_at;

  Regard regard() const;

  void fields(auto& field) {
    field("name", name);
    field("post", post);
    field("trait", trait);
    field.optional("months_paid", months_paid);
    field.optional("months_unpaid", months_unpaid);
    field.optional("is_owed", is_owed);
    field.optional("courses", courses);
    field.optional("fights", fights);
    field.optional("was_saved", was_saved);
    field("farewell", farewell);
    field("left_at", left_at);
  }
};

/// The sort of work that a client has to offer.
enum class Business { trade, official, covert };
constexpr auto enum_ids(Business /*tag*/) { return ids("trade", "official", "covert"); }

enum class JobResult { done, setback, failed, abandoned };
constexpr auto enum_ids(JobResult /*tag*/) { return ids("done", "setback", "failed", "abandoned"); }

/// Someone whose job the captain has taken.
struct Client {
  std::string name;
  /// It has no article: "notary".
  std::string occupation;
  Business business = Business::trade;
  /// The faction whose missions the client posts.
  std::optional<Faction> serves;
  Hex seen_at;
  int successes = 0;
  int failures = 0;
  /// The subject of the last job that has ended, and how it ended.
  std::string last_job;
  std::optional<JobResult> last_result;
  /// Whether the two have met since then.
  bool has_met_since = false;

  bool was_let_down() const { return last_result >= JobResult::failed; }

  void fields(auto& field) {
    field("name", name);
    field("occupation", occupation);
    field("business", business);
    field("serves", serves);
    field("seen_at", seen_at);
    field.optional("successes", successes);
    field.optional("failures", failures);
    field.optional("last_job", last_job);
    field("last_result", last_result);
    field.optional("has_met_since", has_met_since);
  }
};

/// The story of one mission.
struct JobStory {
  /// The mission's number, on the board or among the captain's own.
  int mission = 0;
  MissionKind type = MissionKind::delivery;
  std::string client;
  std::string occupation;
  /// The id of its plot, which is also a short name for it: "the bees".
  std::string subject;
  /// It follows "to": "carry forty hives of bees to Osk".
  std::string errand;
  std::string reason;
  /// The passenger, or whoever else the plot names. It is empty if the plot names nobody.
  std::string person;

  void fields(auto& field) {
    field("mission", mission);
    field("type", type);
    field("client", client);
    field("occupation", occupation);
    field("subject", subject);
    field("errand", errand);
    field("reason", reason);
    field.optional("person", person);
  }
};

/// How a meeting with another ship ended. `outrun`, `beaten`, `won` and `destroyed` say what became of that ship.
enum class Parting { passed, friendly, took_money, took_cargo, outrun, beaten, won, destroyed };
constexpr auto enum_ids(Parting /*tag*/) {
  return ids("passed", "friendly", "took-money", "took-cargo", "outrun", "beaten", "won", "destroyed");
}

struct KnownShip {
  std::string name;
  std::string master;
  /// What it is known by: "a garden in its gun turret".
  std::string mark;
  Contact type = Contact::pirates;
  std::optional<Faction> flag;
  /// As in `Vessel::minor_owner`.
  std::string minor_flag;
  int meetings = 0;
  int last_met = 0;
  /// The last meeting that was more than a passing one, or else the first, and where that was.
  Parting parting = Parting::passed;
  Hex near;

  bool is_an_enemy() const { return parting >= Parting::took_money; }

  void fields(auto& field) {
    field("name", name);
    field("master", master);
    field("mark", mark);
    field("type", type);
    field("flag", flag);
    field.optional("minor_flag", minor_flag);
    field("meetings", meetings);
    field("last_met", last_met);
    field("parting", parting);
    field("near", near);
  }
};

/// The entries of one list of prose that have been told. It is saved as hexadecimal digits, four entries to each.
struct UsedLines {
  std::vector<bool> entries;

  Node to_node() const;
  static UsedLines from_node(const Node& node);
};

struct StoryMemory {
  std::string captain;
  /// The id of the captain's entry in `backgrounds`.
  std::string background;
  /// How many moves and steps have drawn on the story's own random stream.
  std::int64_t draws = 0;
  int jobs_done = 0;
  int jobs_failed = 0;
  int loans_cleared = 0;
  Credits best_profit;
  /// The port whose arrival has been told, until the ship leaves it.
  std::optional<Hex> described;
  std::map<Hex, int> arrivals;
  /// In these three, whoever was seen last comes last.
  std::vector<Shipmate> shipmates;
  std::vector<Client> clients;
  std::vector<KnownShip> ships_met;
  std::vector<JobStory> jobs;
  /// The stories of the board are stored only once the player has done something about one of them.
  std::vector<JobStory> postings;
  std::map<std::string, UsedLines> used_lines;

  Shipmate* aboard(Role role);
  const Shipmate* aboard(Role role) const;
  Client* client_called(std::string_view name);
  KnownShip* ship_called(std::string_view name);

  void fields(auto& field) {
    field("captain", captain);
    field.optional("background", background);
    field.optional("draws", draws);
    field.optional("jobs_done", jobs_done);
    field.optional("jobs_failed", jobs_failed);
    field.optional("loans_cleared", loans_cleared);
    field.optional("best_profit", best_profit);
    field("described", described);
    field.optional("arrivals", arrivals);
    field.optional("shipmates", shipmates);
    field.optional("clients", clients);
    field.optional("ships_met", ships_met);
    field.optional("jobs", jobs);
    field.optional("postings", postings);
    field.optional("used_lines", used_lines);
  }
};

/// How much the story remembers. The crew aboard and the clients of open jobs are never forgotten.
namespace most_remembered {
inline constexpr std::size_t former_crew = 5;
inline constexpr std::size_t clients = 10;
inline constexpr std::size_t ships = 10;
inline constexpr std::size_t ports = 40;
}  // namespace most_remembered

/// Forgets the oldest and the least notable, down to the limits.
void forget_the_excess(StoryMemory& story);

/// Returns the name without the space around it. One that is blank, very long or not a single line is bad input.
std::string checked_captain_name(std::string_view typed);

Node write_story(const StoryMemory& story);
/// Reads the story from a campaign's state, which may have none.
StoryMemory read_story(const Node& state);

}  // namespace starlane::star_trader

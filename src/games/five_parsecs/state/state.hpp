#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/credits.hpp"
#include "core/hex.hpp"
#include "games/five_parsecs/book/tables.hpp"
#include "games/five_parsecs/book/terms.hpp"
#include "games/five_parsecs/effects/effect.hpp"

namespace starlane::five_parsecs {

inline constexpr int max_crew = 30;
/// The most that any score, count or sum on the roster may be.
inline constexpr int max_value = 1'000'000;

struct Item {
  std::string name;
  bool broken = false;
  bool consumable = false;

  void fields(auto& field) {
    field("name", name);
    field.optional("broken", broken);
    field.optional("consumable", consumable);
  }
};

enum class WeaponDetail { range, shots, damage, traits };
constexpr auto enum_ids(WeaponDetail /*tag*/) { return ids("range", "shots", "damage", "traits"); }

/// The profile that every item of one name shares, as the player entered it.
struct Weapon {
  EnumMap<WeaponDetail, std::string> details;

  void fields(auto& field) {
    for (const WeaponDetail detail : every<WeaponDetail>()) field.optional(id_of(detail), details[detail]);
  }
};

struct Member {
  /// The member's name in commands, and their key under `crew` in a save.
  std::string id;
  std::string name;
  Origin origin = Origin::other;
  EnumMap<Ability, int> scores;
  int xp = 0;
  int sick_bay = 0;
  std::vector<Item> items;
  Words courses;
  std::optional<Task> task;
  std::optional<Task> last_task;
  Fate fate = Fate::standing;
  int fled_in_round = 0;
  /// These three are the player's own words, which no rule reads.
  std::string species;
  std::string character_class;
  std::string notes;
  bool is_captain = false;

  bool is_fit() const { return sick_bay == 0; }

  void fields(auto& field) {
    field("name", name);
    field("origin", origin);
    for (const Ability ability : every<Ability>()) field(id_of(ability), scores[ability]);
    field("xp", xp);
    field("sick_bay", sick_bay);
    field.optional("items", items);
    field.optional("courses", courses);
    field("task", task);
    field("last_task", last_task);
    field.optional("fate", fate);
    field.optional("fled_in_round", fled_in_round);
    field.optional("species", species);
    field.optional("class", character_class);
    field.optional("notes", notes);
    field.optional("captain", is_captain);
  }
};

/// The roster, saved as a map by id in the order of joining.
struct Crew : std::vector<Member> {
  Node to_node() const;
  static Crew from_node(const Node& node);
};

struct Ship {
  std::string name;
  /// Hull Points when undamaged; 0 until the player enters them.
  int hull = 0;
  int damage = 0;
  Credits debt;

  void fields(auto& field) {
    field("name", name);
    field("hull", hull);
    field("damage", damage);
    field("debt", debt);
  }
};

struct Patron {
  std::string name;
  bool persistent = false;

  void fields(auto& field) {
    field("name", name);
    field("persistent", persistent);
  }
};

struct World {
  std::string name;
  std::optional<Hex> hex;
  War war = War::peace;
  std::string notes;
  std::vector<Patron> patrons;
  Words rivals;

  void fields(auto& field) {
    field("name", name);
    field("hex", hex);
    field("war", war);
    field("notes", notes);
    field.optional("patrons", patrons);
    field.optional("rivals", rivals);
  }
};

struct Job {
  int number = 0;
  Patron patron;
  Credits danger_pay;
  /// The last turn on which it may be done, if there is one.
  std::optional<int> last_turn;
  /// The job that is withdrawn if this one is taken.
  std::optional<int> instead_of;
  bool one_time = false;
  /// These are granted if the job succeeds.
  std::vector<Effect> benefits;
  Words terms;

  void fields(auto& field) {
    field("number", number);
    field("patron", patron);
    field("danger_pay", danger_pay);
    field("last_turn", last_turn);
    field("instead_of", instead_of);
    field("one_time", one_time);
    field.optional("benefits", benefits);
    field.optional("terms", terms);
  }
};

struct Quest {
  int rumors = 0;
  /// Whether its next battle is the last.
  bool finale = false;

  void fields(auto& field) {
    field("rumors", rumors);
    field("finale", finale);
  }
};

/// What the player has said of an enemy, which is needed again if it returns as a Rival.
struct Enemy {
  /// Dice, or the player's own words.
  std::string numbers;
  std::string profile;
  std::optional<bool> invasion_threat;

  void fields(auto& field) {
    field.optional("numbers", numbers);
    field.optional("profile", profile);
    field.optional("invasion_threat", invasion_threat);
  }
};

struct Reminder {
  int turn = 0;
  std::string text;

  void fields(auto& field) {
    field("turn", turn);
    field("text", text);
  }
};

struct Battle {
  Mission mission = Mission::opportunity;
  std::optional<Job> job;
  bool finale = false;
  std::string deployment;
  std::string objective;
  std::string enemy;
  /// This is unset until a table or the player gives it.
  std::optional<bool> invasion_threat;
  int round = 1;
  bool won = false;
  bool held_field = false;
  bool evidence = false;
  std::string enemy_numbers;
  std::string enemy_profile;

  bool ends_the_quest() const { return finale && won; }

  void fields(auto& field) {
    field("mission", mission);
    field("job", job);
    field("finale", finale);
    field("deployment", deployment);
    field("objective", objective);
    field("enemy", enemy);
    field("invasion_threat", invasion_threat);
    field("round", round);
    field("won", won);
    field("held_field", held_field);
    field("evidence", evidence);
    field.optional("enemy_numbers", enemy_numbers);
    field.optional("enemy_profile", enemy_profile);
  }
};

/// Facts about the current turn, which are reset when it ends.
struct TurnNotes {
  bool travelled = false;
  bool first_visit = false;
  bool choice_of_jobs = false;
  bool rival_located = false;
  bool applied = false;
  int sold = 0;

  void fields(auto& field) {
    field.optional("travelled", travelled);
    field.optional("first_visit", first_visit);
    field.optional("choice_of_jobs", choice_of_jobs);
    field.optional("rival_located", rival_located);
    field.optional("applied", applied);
    field.optional("sold", sold);
  }
};

/// The dice that the player's book rolls: an expression, `own_dice`, or empty until they have been asked.
struct BookDice {
  EnumMap<BookTable, std::string> tables;
  std::string initiative;
  std::string reactions;

  void fields(auto& field) {
    for (const BookTable table : every<BookTable>()) field.optional(id_of(table), tables[table]);
    field.optional("initiative", initiative);
    field.optional("reactions", reactions);
  }
};

/// The numbers that the player has entered from their book.
struct BookConstants {
  static constexpr EnumMap<Award, std::string_view> award_keys{{"xp_casualty", "xp_survived", "xp_won"}};
  static constexpr EnumMap<Ability, std::string_view> upgrade_keys{
      {"upgrade_reactions", "upgrade_speed", "upgrade_combat", "upgrade_toughness", "upgrade_savvy", "upgrade_luck"}};

  /// The last fare paid. The next two are asked once, at the quick pace.
  int fare = 0;
  std::optional<int> fare_with_ship;
  std::optional<int> fare_without_ship;
  EnumMap<Award, std::optional<int>> awards;
  EnumMap<Ability, std::optional<int>> upgrades;

  void fields(auto& field) {
    field.optional("fare", fare);
    field.optional("fare_with_ship", fare_with_ship);
    field.optional("fare_without_ship", fare_without_ship);
    for (const Award award : every<Award>()) field(award_keys[award], awards[award]);
    for (const Ability ability : every<Ability>()) field(upgrade_keys[ability], upgrades[ability]);
  }
};

struct State {
  int turn = 1;
  Step step = Step::muster;
  /// Whether the step's automatic part is done, so that it is the player's move.
  bool waiting = true;
  Credits credits;
  int rumors = 0;
  std::optional<Quest> quest;
  std::optional<Ship> ship;
  Crew crew;
  std::vector<Item> stash;
  /// A key of `worlds`.
  std::string location;
  std::map<std::string, World> worlds;
  std::vector<Hex> trail;
  Flight flight = Flight::none;
  /// How many job offers still need their details rolled.
  int new_offers = 0;
  int jobs_offered = 0;
  std::vector<Job> jobs;
  std::optional<Battle> battle;
  TurnNotes this_turn;
  /// What the player has told us of their book, so that each thing is asked once.
  BookDice dice;
  BookConstants book;
  std::map<std::string, int> courses;
  /// The rows that the player has kept, as they typed them, by their range.
  std::map<BookTable, std::map<std::string, std::string>> rows;
  /// These two are kept by `key_for` of the name.
  std::map<std::string, Weapon> weapons;
  std::map<std::string, Enemy> enemies;
  std::vector<Reminder> reminders;
  Pace pace = Pace::stepwise;
  /// A move that was typed before its step, and is made when the turn gets there.
  Words early_move;

  bool is_quick() const { return pace == Pace::quick; }
  World& here() { return worlds.at(location); }
  const World& here() const { return worlds.at(location); }
  int crew_size() const { return static_cast<int>(crew.size()); }

  void fields(auto& field) {
    field("turn", turn);
    field("step", step);
    field("waiting", waiting);
    field("credits", credits);
    field("rumors", rumors);
    field("quest", quest);
    field("ship", ship);
    field("crew", crew);
    field("stash", stash);
    field("location", location);
    field("worlds", worlds);
    field.optional("trail", trail);
    field("flight", flight);
    field("new_offers", new_offers);
    field("jobs_offered", jobs_offered);
    field("jobs", jobs);
    field("battle", battle);
    field("this_turn", this_turn);
    field("dice", dice);
    field("book", book);
    field("courses", courses);
    field.optional("rows", rows);
    field.optional("weapons", weapons);
    field.optional("enemies", enemies);
    field.optional("reminders", reminders);
    field.optional("pace", pace);
    field.optional("early_move", early_move);
  }
};

Node write_state(const State& state);
State read_state(const Node& node);

}  // namespace starlane::five_parsecs

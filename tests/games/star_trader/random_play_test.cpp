#include "support/random_play.hpp"
#include "core/referees.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "fixture.hpp"
#include "games/star_trader/game.hpp"
#include "games/star_trader/geography/home.hpp"
#include "games/star_trader/house_rules/names.hpp"
#include "games/star_trader/state/invariants.hpp"
#include "games/star_trader/state/save.hpp"
#include "generators/region.hpp"
#include "oracle/builtin_tables.hpp"

namespace starlane::star_trader {

namespace {

/// In turn: the small map, no sector, and four generated pairs of subsectors.
Setting setting_of_game(int number) {
  static const std::vector<std::shared_ptr<const Region>> maps = [] {
    std::vector<std::shared_ptr<const Region>> made{small_map("00X3S4--1K"), nullptr};
    for (const Preset preset : {Preset::book, Preset::settled}) {
      for (const PolityRule polities : {PolityRule::territories, PolityRule::none}) {
        Region region = generate_region(
            {.seed = std::to_string(made.size()), .preset = preset, .polities = polities, .subsectors = 0b11}, {});
        Script silent;
        ensure_home_port(region, silent);
        made.push_back(std::make_shared<const Region>(std::move(region)));
      }
    }
    return made;
  }();
  return {maps[static_cast<std::size_t>(number) % maps.size()], {}, std::to_string(number)};
}

Setup setup_of_game(int number) {
  const auto index = static_cast<std::size_t>(number);
  Setup setup{{"ship", {every_id<ShipType>()[index % enum_count<ShipType>]}}};
  if (number % 7 == 0) setup["house"] = every_id<HouseRule>();
  return setup;
}

test::RandomPlay batch_of(int games, int moves) {
  return {.game = game(),
          .setting = setting_of_game,
          .setup = setup_of_game,
          .games = games,
          .moves = moves,
          .idle_verbs = {"wait", "dump", "abandon", "retire"}};
}

/// Plays typed actions at random. It rarely gives up, and so gets much farther than a player who picks any verb.
class Wanderer : public SeededReferee {
 public:
  Wanderer(int number, std::set<std::string>* rows)
      : SeededReferee(Seed("wander").with(number), rows != nullptr), rows_(rows), whims_(Seed("whims").with(number)) {}

  /// Some start rich, loved or hated, to reach the rules that a poor captain seldom meets.
  void start(const World& world, int number) {
    std::optional<Hex> port;
    if (world.region) port = whims_.one_of(world.open_ports());
    const HouseRules rules = number % 5 == 4 ? parse_house_rules({"long-haul"}, "") : HouseRules{};
    trader = start_game(world, whims_.one_of(every<ShipType>()), rules, port, *this);
    if (trader.ambition && number % 4 == 0) trader.ambition->stages.front() = {trader.location, Credits{10}};
    if (number % 2 == 0) trader.transact(Credits{12'000}, *this, "gift", "A gift.");
    if (number % 3 == 0) {
      for (const Faction polity : world.polities.roles()) trader.standing[polity] = whims_.die(7) - 4;
    }
    if (number % 31 == 0) trader.standing.values = {-3, -2, -2, -3, -2, -2, -2};
    if (number % 5 == 0) trader.ship.modules.back() = {Module::salvage_rig};
    trader.leads = number % 4;
    settle(world);
  }

  void move(const World& world) {
    const auto is_legal = [&](const Action& action) { return judge(trader, world, action).legal(); };
    std::vector<Action> actions = candidates(trader, world);
    if (std::ranges::none_of(actions, [&](const Action& action) { return leads_on(action) && is_legal(action); })) {
      throw std::runtime_error("there is no way to move on");
    }
    Action action = whims_.one_of(actions);
    while (!is_legal(action) || (gives_up(action) && whims_.die(10) > 1)) action = whims_.one_of(actions);
    kinds.insert(action.index());
    perform(trader, world, action, *this);
    settle(world);
  }

  Trader trader;
  std::set<std::size_t> kinds;
  /// All that the player has been told and asked, if this is set.
  std::optional<std::string> transcript;

 protected:
  std::string answer(const Question& question) override {
    if (transcript) *transcript += question.prompt + '\n';
    return whims_.one_of(question.options).key;
  }
  void hear(Event&& event) override {
    booked_ += event.credits;
    if (transcript && event.voice != Voice::table && event.voice != Voice::working && event.kind != "roles")
      *transcript += event.text + '\n';
    if (event.voice == Voice::table)
      rows_->insert(event.text.substr(0, event.text.find(' ')) + event.text.substr(event.text.find(" ->")));
  }

 private:
  static bool gives_up(const Action& action) {
    return std::holds_alternative<Surrender>(action) || std::holds_alternative<Retire>(action);
  }

  static bool leads_on(const Action& action) {
    return std::visit(
        []<class Kind>(const Kind& /*any*/) {
          return (std::is_same_v<Kind, Travel> || std::is_same_v<Kind, Refuel> || std::is_same_v<Kind, Work> ||
                  std::is_same_v<Kind, CallForTow> || std::is_same_v<Kind, Fight> || std::is_same_v<Kind, Dock> ||
                  std::is_same_v<Kind, LastPlay>);
        },
        action);
  }

  void settle(const World& world) {
    while (true) {
      if (const auto fault = broken_invariant(trader, world)) throw std::runtime_error(*fault);
      if (listening() && booked_ != trader.credits) throw std::runtime_error("the ledger does not add up");
      if (!has_step(trader)) return;
      step(trader, world, *this);
    }
  }

  std::set<std::string>* rows_;
  Random whims_;
  Credits booked_;
};

void wander(Wanderer& wanderer, int number, int moves) {
  static const std::vector<World> worlds = [] {
    std::vector<World> made;
    for (int map = 0; map < 6; ++map) made.emplace_back(setting_of_game(map).region, Rulebook{});
    return made;
  }();
  const World& world = worlds[static_cast<std::size_t>(number / 7) % worlds.size()];
  try {
    wanderer.start(world, number);
    for (int move = 0; move < moves && !wanderer.trader.ending; ++move) wanderer.move(world);
  } catch (const std::exception& fault) {
    FAIL(formatted("game {}: {}\n{}", number, fault.what(), to_yaml(write_state(wanderer.trader))));
  }
}

}  // namespace

TEST_CASE("Random play keeps every invariant, and reaches every action and every table row", "[random]") {
  std::set<std::string> rows;
  std::set<std::size_t> kinds;
  for (int number = 0; number < 2000; ++number) {
    Wanderer wanderer(number, &rows);
    wander(wanderer, number, number % 10 == 0 ? 150 : 20);
    kinds.merge(wanderer.kinds);
  }
  CHECK(kinds.size() == std::variant_size_v<Action>);
  // The first is for `roll skill`, and the second for a port that has no profile.
  const std::set<std::string> never_in_play{"star-trader/skill", "star-trader/port-type"};
  for (const std::string& name : builtin_table_names()) {
    if (!name.starts_with("star-trader/") || never_in_play.contains(name)) continue;
    for (const TableRow& row : find_builtin_table(name)->rows) {
      INFO(name << ": " << row.text);
      CHECK(rows.contains(name + " -> " + row.text));
    }
  }
}

TEST_CASE("A game goes the same way whether or not anybody listens", "[random]") {
  for (int number = 0; number < 42; ++number) {
    std::set<std::string> rows;
    Wanderer heard(number, &rows);
    Wanderer silent(number, nullptr);
    wander(heard, number, 60);
    wander(silent, number, 60);
    const std::string state = to_yaml(write_state(heard.trader));
    CHECK(state == to_yaml(write_state(silent.trader)));
    CHECK(state == to_yaml(write_state(read_state(read_yaml(state, {})))));
  }
}

TEST_CASE("On a map with polities of its own, play keeps every invariant and never names the book's", "[random]") {
  const int polities = GENERATE(1, 2, 3, 7, 9);
  Region region = generate_region(
      {.seed = "own", .preset = Preset::settled, .subsectors = 0b110011, .invented_polities = polities}, {});
  Script silent;
  ensure_home_port(region, silent);
  const World world(std::make_shared<const Region>(std::move(region)), Rulebook{});
  CHECK(std::ssize(world.polities.roles()) == std::min(polities, 7));
  std::set<std::string> rows;
  std::set<std::string> lines_with_book_names;
  for (int number = 1; number <= 30; ++number) {
    Wanderer wanderer(number, &rows);
    wanderer.transcript.emplace();
    wanderer.start(world, number);
    for (int move = 0; move < 150 && !wanderer.trader.ending; ++move) wanderer.move(world);
    REQUIRE_THAT(*wanderer.transcript, test::says("You take command"));
    for (const std::string_view line : split(*wanderer.transcript, '\n')) {
      const auto is_named = [&](Faction role) { return line.find(constants_of(role).name) != std::string_view::npos; };
      if (std::ranges::any_of(seven_polities, is_named)) lines_with_book_names.emplace(line);
    }
  }
  CAPTURE(lines_with_book_names);
  CHECK(lines_with_book_names.empty());
}

TEST_CASE("Random play through the words of the prompt", "[random]") {
  const test::Coverage coverage = test::play_at_random(batch_of(60, 50));
  for (const char* verb :
       {"buy", "sell", "accept", "travel", "dock", "refuel", "hire", "attack", "flee", "call", "borrow"})
    CHECK(coverage.verbs.contains(verb));
}

TEST_CASE("Straight play equals play reloaded at every question", "[random]") {
  test::check_reloading(batch_of(6, 40));
}

}  // namespace starlane::star_trader

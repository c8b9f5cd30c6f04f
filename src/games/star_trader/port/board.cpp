#include "games/star_trader/port/board.hpp"

#include "games/star_trader/book/choices.hpp"
#include "games/star_trader/book/rolling.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/house_rules/fair_missions.hpp"
#include "games/star_trader/missions/missions.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/standing/standing.hpp"
#include "games/star_trader/story/scenes.hpp"
#include "games/star_trader/views/phrases.hpp"

namespace starlane::star_trader {
namespace {

bool may_read_postings(const Trader& trader, const Port& port) {
  if (!port.polity) return port.authority != Authority::none;
  if (port.is_of(Faction::enthor) && trader.ship.has(Module::clan_cipher) && !trader.has_effect(Effect::clan_war))
    return true;
  if (trader.plays_with(HouseRule::fair_missions)) return access_standing_at(trader, port) >= level::neutral;
  const bool comms_help = trader.ship.has(Module::comms_array) && !port.strict_board;
  return access_standing_at(trader, port) >= (comms_help ? level::neutral : level::accepted);
}

int roll_posting_count(const World& world, const Port& port, Referee& referee) {
  if (port.role == NetworkRole::hub) {
    referee.explain("A hub posts the most missions");
    return number_of(OneToThree::three);
  }
  const int roll =
      roll_pool({.advantage = port.role == NetworkRole::backwater ? -1 : 0}, "the number of missions", referee);
  return number_of(world.tables.mission_count.look_up(roll, referee));
}

MissionKind pick_high_risk_kind(const World& world, Referee& referee) {
  std::vector<MissionKind> kinds;
  for (const MissionKind kind : every<MissionKind>()) {
    if (!is_exclusive(kind) && world.tables.mission_constants[kind].risk == Risk::high) kinds.push_back(kind);
  }
  return kinds.empty() ? MissionKind::retrieval : referee.pick_from(kinds);
}

void add_surveys(const Trader& trader, const World& world, const Port& port, std::vector<Mission>& board,
                 Referee& referee) {
  for (const Condition& discovery : trader.conditions) {
    if (discovery.effect != Effect::discovery || !discovery.at || discovery.at == port.hex) continue;
    Mission survey = price_mission(MissionKind::survey, port.polity, trader, world, referee);
    survey.destination = discovery.at;
    make_fair(survey, trader, world);
    board.push_back(survey);
  }
}

void tell_posting(const Mission& posting, const Trader& trader, const World& world, Referee& referee) {
  if (referee.listening()) referee.tell("posting", "Mission {}: {}.", posting.number, describe(posting, trader, world));
}

std::string describe_order(const Mission& order, const Trader& trader, const World& world) {
  const MissionStakes stakes = stakes_of(order, trader, world);
  return formatted("{} gives you a standing order. {}; {}; {} to succeed and {} to fail. A failure means {}.",
                   name_of(*order.issuer, trader), describe(order, trader, world),
                   how_far(trader, world, *order.destination), whole_percent(stakes.success),
                   whole_percent(stakes.failure), describe_failure(stakes, trader));
}

void face_standing_order(Trader& trader, const World& world, Referee& referee) {
  const Mission order = trader.visit->board.back();
  if (!has_room_for(order, trader, world) || referee.roll(6, "a standing order") < constants().at_least.standing_order)
    return;
  referee.ruling("a standing order is a contract that costs 1 standing to decline");
  trader.visit->board.pop_back();
  const Question question{key_of(Choice::standing_order),
                          referee.listening() ? describe_order(order, trader, world) : "",
                          {{"accept", "Take the contract"}, {"decline", "Decline, and lose 1 standing"}}};
  if (referee.ask(question) == 0) {
    take_mission(order, trader, world, referee);
  } else {
    lose_standing(trader, *order.issuer, 1, "you declined its standing order", referee);
  }
}

Verdict no_such_posting(const Trader& trader, const World& world) {
  const std::string_view closed = board_closed_because(trader, port_here(trader, world));
  if (trader.visit->board.empty() && !closed.empty()) return forbidden("Mission Board", "{}", closed);
  return forbidden("Mission Board", "no such mission is on the board");
}

}  // namespace

std::string_view board_closed_because(const Trader& trader, const Port& port) {
  if (port.authority == Authority::none) return "there is no board where nobody rules";
  if (!constants_of(port.type).board && port.resource != Resource::cultural) return "a Frontier Station has no board";
  if (may_read_postings(trader, port)) return {};
  if (trader.plays_with(HouseRule::fair_missions)) return "the board needs standing 0";
  return port.strict_board ? "this board needs standing +1"
                           : "the board needs standing +1, or 0 and a working Comms Array";
}

std::vector<Mission> roll_board(const Trader& trader, const World& world, const Port& port, Referee& referee) {
  std::vector<Mission> board;
  const auto post = [&](MissionKind kind, std::optional<Faction> issuer) {
    board.push_back(roll_mission(kind, issuer, trader, world, referee));
  };
  const bool open = board_closed_because(trader, port).empty();
  const bool has_board = open && constants_of(port.type).board;
  const bool hears_of_more =
      has_board && trader.plays_with(HouseRule::fair_missions) && trader.ship.has(Module::comms_array);
  const int postings = (has_board ? roll_posting_count(world, port, referee) : 0) + (hears_of_more ? 1 : 0) +
                       (open && port.resource == Resource::cultural ? 1 : 0);
  for (int count = 0; count < postings; ++count) post(world.tables.missions.roll(referee), port.polity);
  if (has_board) add_surveys(trader, world, port, board, referee);
  if (port.type == PortType::frontier && trader.has_effect(Effect::sy7_leak))
    post(pick_high_risk_kind(world, referee), Faction::order);
  if (has_board && standing_at(trader, port) == level::allied) post(world.tables.contracts.roll(referee), port.polity);
  for (int number = 0; Mission & posting : board) posting.number = ++number;
  return board;
}

void post_board(Trader& trader, const World& world, const Port& port, Referee& referee) {
  auto& board = trader.visit->board;
  board = roll_board(trader, world, port, referee);
  std::erase_if(board, [](const Mission& job) { return !job.destination; });
  for (const Mission& posting : board) tell_posting(posting, trader, world, referee);
  if (!board.empty() && is_exclusive(board.back().kind)) face_standing_order(trader, world, referee);
}

Verdict check(const Trader& trader, const World& world, const Accept& accept) {
  if (accept.posting >= trader.visit->board.size()) return no_such_posting(trader, world);
  if (!has_room_for(trader.visit->board[accept.posting], trader, world))
    return forbidden("Hold", "that mission needs a slot, and the hold is full");
  return {};
}

void carry_out(Trader& trader, const World& world, const Accept& accept, Referee& referee) {
  auto& board = trader.visit->board;
  take_mission(board[accept.posting], trader, world, referee);
  board.erase(board.begin() + static_cast<std::ptrdiff_t>(accept.posting));
}

Verdict check(const Trader& trader, const World& world, const Reroll& reroll) {
  if (reroll.posting >= trader.visit->board.size()) return no_such_posting(trader, world);
  if (standing_at(trader, port_here(trader, world)) < level::trusted)
    return forbidden("Faction Standing", "rerolling a posting needs standing +2");
  if (trader.visit->rerolled) return forbidden("Faction Standing", "one posting may be rerolled on each visit");
  if (trader.visit->board[reroll.posting].issuer == Faction::order)
    return forbidden("Faction Standing", "that job is the Order's, so the port cannot reroll it");
  return {};
}

void carry_out(Trader& trader, const World& world, const Reroll& reroll, Referee& referee) {
  referee.ruling("at +2 the player may reroll one posting");
  Mission& posting = trader.visit->board[reroll.posting];
  const MissionKind kind = (is_exclusive(posting.kind) ? world.tables.contracts : world.tables.missions).roll(referee);
  Mission fresh = roll_mission(kind, posting.issuer, trader, world, referee);
  fresh.number = posting.number;
  if (fresh.destination) {
    narrate(trader, referee, invent_postings);
    posting = fresh;
    narrate(trader, referee, replace_posting, posting);
  }
  trader.visit->rerolled = true;
  tell_posting(posting, trader, world, referee);
}

}  // namespace starlane::star_trader

#include "simulate/tally.hpp"

#include <algorithm>
#include <numeric>

#include "document/fields.hpp"

namespace starlane::simulate {
namespace {

/// Net worth is clamped to this, so that the squares of `most_games` games fit in 63 bits.
constexpr std::int64_t greatest_worth = 3'000'000;

using star_trader::Income;
/// Each source of income is clamped to this, so that their sum obeys the same limit.
constexpr std::int64_t greatest_income = greatest_worth / enum_count<Income>;

void keep_lowest(std::optional<int>& lowest, std::optional<int> other) {
  if (other && (!lowest || *other < *lowest)) lowest = other;
}

void add_each(std::vector<std::int64_t>& sums, const std::vector<std::int64_t>& more) {
  sums.resize(std::max(sums.size(), more.size()));
  for (std::size_t index = 0; index < more.size(); ++index) sums[index] += more[index];
}

Node on_a_line(const auto& value) { return starlane::to_node(value).styled(Node::Style::one_line); }

Node timeline_node(const Timeline& timeline) {
  Node pairs = Node::list();
  for (const auto& [tick, games] : timeline) pairs.push(Node::list({tick, games}));
  return std::move(pairs).styled(Node::Style::one_line);
}

Timeline read_timeline(const Node& node, int ticks, std::int64_t games) {
  Timeline timeline;
  for (const Node& pair : node.items()) {
    if (pair.items().size() != 2) pair.fail("expected a tick and a number of games");
    timeline[pair.items()[0].as_int(0, ticks)] += pair.items()[1].as_integer(0, games);
  }
  if (count_until(timeline) > games) node.fail("this counts more games than were played");
  return timeline;
}

std::vector<std::int64_t> read_sums(const Node& node, std::size_t count, std::int64_t least, std::int64_t most) {
  if (node.items().size() != count) node.fail(formatted("expected {} sums, one for each checkpoint", count));
  std::vector<std::int64_t> sums;
  for (const Node& sum : node.items()) sums.push_back(sum.as_integer(least, most));
  return sums;
}

std::optional<int> read_game_number(const Node* node) {
  return node == nullptr || node->is_null() ? std::nullopt : std::optional(node->as_int(1, most_games));
}

Careers career_of(const GameRecord& game) {
  const std::int64_t ports = game.ports_visited;
  Careers career{.games = 1, .ports = ports, .port_squares = ports * ports, .won = game.won ? 1 : 0};
  for (const Income source : every<Income>())
    career.earnings[source] = std::clamp(game.earnings[source].amount(), -greatest_income, greatest_income);
  career.earning_squares = career.all_earnings() * career.all_earnings();
  return career;
}

Node careers_node(const Careers& careers) {
  return Node::map({{"games", careers.games},
                    {"ports", careers.ports},
                    {"port_squares", careers.port_squares},
                    {"earnings", on_a_line(careers.earnings)},
                    {"earning_squares", careers.earning_squares},
                    {"won", careers.won}});
}

Careers read_careers(const Node& node, std::int64_t most) {
  const std::int64_t games = node["games"].as_integer(1, most);
  // A game docks at most once a tick, and its last move may overrun the last tick.
  constexpr std::int64_t most_ports = std::int64_t{2} * most_ticks;
  Careers careers{.games = games,
                  .ports = node["ports"].as_integer(0, games * most_ports),
                  .port_squares = node["port_squares"].as_integer(0, games * most_ports * most_ports),
                  .earning_squares = node["earning_squares"].as_integer(0, games * greatest_worth * greatest_worth),
                  .won = node["won"].as_integer(0, games)};
  for (const Income source : every<Income>())
    careers.earnings[source] =
        node["earnings"][id_of(source)].as_integer(-games * greatest_income, games * greatest_income);
  return careers;
}

}  // namespace

void Careers::add(const Careers& other) {
  games += other.games;
  ports += other.ports;
  port_squares += other.port_squares;
  for (const Income source : every<Income>()) earnings[source] += other.earnings[source];
  earning_squares += other.earning_squares;
  won += other.won;
}

std::int64_t Careers::all_earnings() const {
  return std::accumulate(earnings.values.begin(), earnings.values.end(), std::int64_t{0});
}

void Tally::add(const GameRecord& game, int number) {
  ++games;
  careers.add(career_of(game));
  if (game.cleared_at) {
    ++cleared[*game.cleared_at];
    if (!game.ruin || *game.cleared_at < game.ruined_at) ++cleared_unscathed;
  } else {
    keep_lowest(first_uncleared, number);
  }
  if (game.ruin) {
    ++ruined[game.ruined_at];
    ++causes[*game.ruin];
    keep_lowest(first_ruined, number);
  }
  worth_sums.resize(game.worth.size());
  worth_squares.resize(game.worth.size());
  for (std::size_t index = 0; index < game.worth.size(); ++index) {
    const std::int64_t worth = std::clamp(game.worth[index].amount(), -greatest_worth, greatest_worth);
    worth_sums[index] += worth;
    worth_squares[index] += worth * worth;
  }
}

void Tally::add(const Tally& other) {
  games += other.games;
  careers.add(other.careers);
  for (const auto& [tick, count] : other.cleared) cleared[tick] += count;
  for (const auto& [tick, count] : other.ruined) ruined[tick] += count;
  for (const Ruin cause : every<Ruin>()) causes[cause] += other.causes[cause];
  cleared_unscathed += other.cleared_unscathed;
  add_each(worth_sums, other.worth_sums);
  add_each(worth_squares, other.worth_squares);
  keep_lowest(first_ruined, other.first_ruined);
  keep_lowest(first_uncleared, other.first_uncleared);
}

Node Tally::to_node() const {
  Node counts = Node::map().styled(Node::Style::one_line);
  for (const Ruin cause : every<Ruin>()) counts.add(key_of(cause), causes[cause]);
  Node node = Node::map({{"cleared_by_tick", timeline_node(cleared)},
                         {"cleared_before_loss", cleared_unscathed},
                         {"lost_by_tick", timeline_node(ruined)},
                         {"causes", std::move(counts)},
                         {"worth_sums", on_a_line(worth_sums)},
                         {"worth_squares", on_a_line(worth_squares)},
                         {"first_lost", starlane::to_node(first_ruined)},
                         {"first_uncleared", starlane::to_node(first_uncleared)}});
  if (careers.games > 0) node.add("careers", careers_node(careers));
  return node;
}

Tally Tally::from_node(const Node& node, const Study& study, std::int64_t games) {
  const std::size_t checkpoints = study.checkpoints().size();
  const std::int64_t greatest_sum = games * greatest_worth;
  Tally tally{.games = games,
              .cleared = read_timeline(node["cleared_by_tick"], study.ticks, games),
              .ruined = read_timeline(node["lost_by_tick"], study.ticks, games),
              .cleared_unscathed = node["cleared_before_loss"].as_integer(0, games),
              .worth_sums = read_sums(node["worth_sums"], checkpoints, -greatest_sum, greatest_sum),
              .worth_squares = read_sums(node["worth_squares"], checkpoints, 0, greatest_sum * greatest_worth),
              .first_ruined = read_game_number(node.find("first_lost")),
              .first_uncleared = read_game_number(node.find("first_uncleared"))};
  for (const Ruin cause : every<Ruin>()) tally.causes[cause] = node["causes"][key_of(cause)].as_integer(0, games);
  if (const Node* careers = node.find("careers")) tally.careers = read_careers(*careers, games);
  return tally;
}

std::int64_t count_until(const Timeline& timeline, int tick) {
  std::int64_t count = 0;
  for (const auto& [when, games] : timeline) count += when <= tick ? games : 0;
  return count;
}

int Findings::games() const {
  int games = 0;
  for (const Range& range : ranges) games += range.games();
  return games;
}

std::vector<Entrant> entrants_of(const Study& study) {
  std::vector<Entrant> entrants;
  for (const BotKind bot : study.bots) {
    for (const ShipType ship : study.ships) entrants.push_back({bot, ship});
  }
  return entrants;
}

}  // namespace starlane::simulate

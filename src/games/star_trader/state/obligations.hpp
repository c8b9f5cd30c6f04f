#pragma once

#include <optional>

#include "core/credits.hpp"
#include "core/hex.hpp"
#include "games/star_trader/book/terms.hpp"

namespace starlane::star_trader {

struct Mission {
  MissionKind kind = MissionKind::delivery;
  Credits pay;
  /// This is absent at a port with no polity, whose jobs do not affect standing.
  std::optional<Faction> issuer;
  std::optional<Faction> target;
  /// This is absent only when the `port` command runs without a map.
  std::optional<Hex> destination;
  int jumps = 1;
  /// The task of Amends that it serves, if any.
  std::optional<AmendsTask> amends;
  /// The number that the player types. It stays the same when other missions are removed.
  int number = 0;
  /// Under the house rule `fair-missions`, the size of its die. It is 0 for a mission that is rolled by the book.
  int die = 0;
  /// Each preparation adds a die, and a port has only one to offer.
  int preparations = 0;
  std::optional<Hex> prepared_at;

  void fields(auto& field) {
    field("number", number);
    field("kind", kind);
    field("pay", pay);
    field("issuer", issuer);
    field("target", target);
    field("destination", destination);
    field("jumps", jumps);
    field("amends", amends);
    field.optional("die", die);
    field.optional("preparations", preparations);
    field("prepared_at", prepared_at);
  }
};

/// How far the lender has gone, by missed payments.
enum class DebtStage { none, warning, repossession, seizure };
constexpr auto enum_ids(DebtStage /*tag*/) { return ids("none", "warning", "repossession", "seizure"); }

struct Loan {
  /// All that is owed, arrears included.
  Credits debt;
  /// The debt and the instalment when these terms were set.
  Credits principal;
  Credits full_instalment;
  Credits arrears;
  /// Payments missed in a row.
  int missed = 0;
  DebtStage stage = DebtStage::none;
  /// The lender is either a polity or a local lender at one port.
  std::optional<Faction> lender;
  std::optional<Hex> lender_port;
  bool bought_out = false;
  /// The tick at which the whole loan falls due, under the house rule `note-due`.
  std::optional<int> due;
  std::optional<int> cleared_at;
  /// What the yard owes for mortgaged modules. It pays for a replacement, or goes to the lender when the ship leaves.
  Credits yard_credit;
  /// Under the house rule `rising-payments`, how often these terms have been reviewed, and what that has added to
  /// `full_instalment`.
  int reviews = 0;
  Credits surcharge;

  /// Whether the ship is mortgaged. A fine that came after the last instalment is a debt, but not a loan.
  bool is_outstanding() const { return debt > Credits{} && principal > Credits{}; }

  void fields(auto& field) {
    field("debt", debt);
    field("principal", principal);
    field("full_instalment", full_instalment);
    field("arrears", arrears);
    field("missed", missed);
    field("stage", stage);
    field("lender", lender);
    field("lender_port", lender_port);
    field.optional("bought_out", bought_out);
    field("due", due);
    field("cleared_at", cleared_at);
    field.optional("yard_credit", yard_credit);
    field.optional("reviews", reviews);
    field.optional("surcharge", surcharge);
  }
};

/// The task that a faction demands before it will raise the captain's standing.
struct Amends {
  Faction faction = Faction::avaros;
  AmendsTask task = AmendsTask::refusal;
  /// Missions done in a row.
  int done = 0;

  void fields(auto& field) {
    field("faction", faction);
    field("task", task);
    field.optional("done", done);
  }
};

struct TradeRoute {
  Hex from;
  Hex to;
  Faction faction = Faction::avaros;
  /// The last tick at which the ship docked at either end.
  int visited = 0;
  Credits owed;
  bool misses_payment = false;
  /// Under the house rule `rich-routes`, what it sends you each month. A route of the book has none.
  std::optional<Credits> income;

  bool ends_at(Hex hex) const { return from == hex || to == hex; }
  void fields(auto& field) {
    field("from", from);
    field("to", to);
    field("faction", faction);
    field("visited", visited);
    field.optional("owed", owed);
    field.optional("misses_payment", misses_payment);
    field("income", income);
  }
};

}  // namespace starlane::star_trader

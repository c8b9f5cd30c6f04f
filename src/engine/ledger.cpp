#include "engine/ledger.hpp"

#include "document/fields.hpp"

namespace starlane {
namespace {

std::vector<LedgerLine> read_ledger(LineList lines, std::size_t count, std::size_t latest) {
  lines.keep_first(count);
  std::vector<LedgerLine> ledger;
  for (const Node& node : lines.last(latest)) ledger.push_back(from_node<LedgerLine>(node));
  return ledger;
}

}  // namespace

Credits ledger_balance(const LineList& lines, std::size_t count) {
  Credits balance;
  for (const LedgerLine& line : read_ledger(lines, count, count)) balance += line.credits;
  return balance;
}

Report ledger_report(const LineList& lines, std::size_t count, std::size_t shown, Credits purse) {
  const std::vector<LedgerLine> ledger = read_ledger(lines, count, shown);
  Credits balance = purse;
  for (const LedgerLine& line : ledger) balance -= line.credits;
  Report report;
  report.data.add("brought_forward", balance.amount());
  Node entries = Node::list();
  std::vector<Spans> rows;
  for (const LedgerLine& line : ledger) {
    balance += line.credits;
    entries.push(std::move(to_node(line).add("balance", balance.amount()).styled(Node::Style::one_line)));
    const Tone tone = line.credits > Credits{} ? Tone::good : Tone::plain;
    rows.push_back(
        {line.scene, line.text, {formatted("{:+}", line.credits.amount()), tone}, std::to_string(balance.amount())});
  }
  report.data.add("entries", std::move(entries)).add("balance", balance.amount());
  report.page.heading("Ledger").grid({"When", "What", "Credits", "Balance"}, std::move(rows));
  if (count > shown)
    report.page.line({formatted("The last {} of {}; 'ledger all' shows them all.", shown, count), Tone::faint});
  report.bare = std::to_string(balance.amount());
  return report;
}

}  // namespace starlane

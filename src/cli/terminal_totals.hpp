#pragma once

#include <optional>
#include <string>

#include "core/referee.hpp"
#include "engine/called_total.hpp"

namespace starlane::cli {

/// Asks the terminal for each die, and takes a total in place of the first die of a skill roll. Picks and events go to
/// the command's own referee.
class TerminalTotals : public Referee, public TotalTaker {
 public:
  explicit TerminalTotals(Referee& command) : Referee(command.listening()), command_(command) {}

  std::size_t pick(std::size_t count) override { return command_.pick(count); }
  std::optional<CalledTotal> total_or_dice(const std::string& prompt, const std::function<void()>& throw_dice) override;

 protected:
  int throw_die(int sides, std::string_view purpose) override;
  std::string answer(const Question& question) override;
  void hear(Event&& event) override { command_.tell(event.voice, event.kind, "{}", event.text); }

 private:
  Referee& command_;
  bool takes_total_ = false;
};

}  // namespace starlane::cli

#pragma once

#include <functional>
#include <memory>

#include "support/pseudo_terminal.hpp"

struct VTerm;

namespace starlane::test {

/// A command on a real pseudo-terminal, whose output libvterm turns into what a person would see.
class EmulatedTerminal {
 public:
  EmulatedTerminal(const Shell& shell, const std::string& command, int width = 80, int height = 24);

  PseudoTerminal& device() { return device_; }
  EmulatedTerminal& type(std::string_view keys);
  void resize(int width, int height);

  /// These wait for the screen, and throw with what it shows if the command ends or hangs first.
  EmulatedTerminal& expect(std::string_view text);
  EmulatedTerminal& expect_no(std::string_view text);

  std::string text() const;
  /// The first line that has this text.
  std::string line_with(std::string_view part) const;
  /// How many cells have a colour other than the terminal's own.
  int coloured_letters() const;
  int coloured_backgrounds() const;

 private:
  void wait_until(const std::function<bool()>& is_met, const std::string& wanted);

  PseudoTerminal device_;
  std::unique_ptr<VTerm, void (*)(VTerm*)> emulator_;
};

}  // namespace starlane::test

#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/page.hpp"

namespace starlane::cli {

/// Numbered as their descriptors are.
enum class Stream { input, output, error };

bool is_terminal(Stream stream);
/// Its width, and whether colour is welcome.
Screen screen_of(Stream stream);

/// These go to standard error.
void say(std::string_view message);
void warn(const std::string& message);
void complain(std::string_view message);

/// Asks on the terminal, even when standard input and output are pipes. Nothing at the end of input.
std::optional<std::string> ask_terminal(std::string_view prompt);

/// A progress line on a terminal, which appears once the work has lasted a second and is gone when it ends.
class Progress {
 public:
  explicit Progress(std::string label) : label_(std::move(label)) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// Call from one thread at a time.
  void update(std::int64_t done, std::int64_t total);

 private:
  std::string label_;
  std::chrono::steady_clock::time_point next_ = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  bool shown_ = false;
};

}  // namespace starlane::cli

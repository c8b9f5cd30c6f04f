#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/page.hpp"

namespace starlane::cli {

/// The values are the file descriptors.
enum class Stream { input, output, error };

/// While a Capture exists, a command's output and messages go into it, and no stream counts as a terminal.
class Capture {
 public:
  /// Output past `most_bytes` is refused.
  explicit Capture(std::size_t most_bytes);
  Capture(const Capture&) = delete;
  Capture& operator=(const Capture&) = delete;
  ~Capture();

  /// Null if there is none.
  static Capture* current();
  void require_room(std::size_t bytes) const;
  void write(std::string_view bytes);

  std::string printed;
  bool is_json = false;
  /// Whether the command was given -n, so that even one result is a list.
  bool is_repeated = false;
  Words messages;
  /// If this is set, reports in text are added to it and are not printed.
  std::optional<Page> pages;
  /// If this is set, it stands in for `ask_terminal`.
  std::function<std::optional<std::string>(std::string_view prompt)> ask;

 private:
  std::size_t most_bytes_;
};

std::optional<std::string> environment(const char* name);

bool is_terminal(Stream stream);
Screen screen_of(Stream stream);

/// These go to standard output.
void show(std::string_view text);
void show(const Page& page);

/// These go to standard error.
void say(std::string_view message);
void warn(const std::string& message);
void complain(std::string_view message);

/// Asks on the terminal, even when standard input and output are pipes. Returns nothing at the end of input.
std::optional<std::string> ask_terminal(std::string_view prompt);

/// The next line of a stream, read no further, since its writer may be waiting for a reply. A line of more than
/// `most_bytes` is skipped, and is bad input.
std::optional<std::string> read_line(std::FILE* stream, std::size_t most_bytes = 65'536);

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

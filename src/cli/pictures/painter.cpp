#include "cli/pictures/painter.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <utility>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

extern char** environ;  // NOLINT(*-redundant-declaration): macOS does not declare it

namespace starlane::cli {
namespace {

struct PainterFileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using PainterFile = std::unique_ptr<std::FILE, PainterFileCloser>;

#ifdef INSTALLED_PAINTER_FOLDER
constexpr std::string_view installed_painter_folder = INSTALLED_PAINTER_FOLDER;
#else
constexpr std::string_view installed_painter_folder;
#endif

[[noreturn]] void fail_to_paint(std::string_view what, int error) {
  throw SystemFailure(formatted("cannot {}: {}", what, std::strerror(error)));
}

std::filesystem::path running_program() {
#ifdef __APPLE__
  std::array<char, 4096> path{};
  auto size = static_cast<std::uint32_t>(path.size());
  _NSGetExecutablePath(path.data(), &size);
  return std::filesystem::weakly_canonical(path.data());
#else
  return std::filesystem::weakly_canonical("/proc/self/exe");
#endif
}

/// The painter is beside this program in a build folder, and under the same prefix once installed.
std::string painter_path() {
  if (installed_painter_folder.empty()) {
    throw SystemFailure(
        "this starlane was built without cairo (STARLANE_CAIRO=OFF), so it cannot write PDF or PNG; "
        "choose another format, such as SVG for a map");
  }
  const std::filesystem::path folder = running_program().parent_path();
  const std::filesystem::path installed = (folder / installed_painter_folder / "starlane-paint").lexically_normal();
  for (const std::filesystem::path& path : {folder / "starlane-paint", installed}) {
    if (access(path.c_str(), X_OK) == 0) return path.string();
  }
  throw SystemFailure(formatted(
      "PDF and PNG are painted by {}, which is missing; install starlane again, or ask for SVG", installed.string()));
}

PainterFile painter_scratch_file() {
  PainterFile file(std::tmpfile());
  if (!file) fail_to_paint("make a temporary file", errno);
  return file;
}

/// Returns the end to read and the end to write. A child has neither unless it is given one.
std::pair<PainterFile, PainterFile> painter_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) fail_to_paint("make a pipe", errno);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  std::pair files(PainterFile(fdopen(ends[0], "r")), PainterFile(fdopen(ends[1], "w")));
  if (!files.first || !files.second) fail_to_paint("open a pipe", errno);
  return files;
}

pid_t start_painter(std::FILE* input, std::FILE* output, std::FILE* errors) {
  std::string path = painter_path();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(input), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(output), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(errors), STDERR_FILENO);
  const std::array<char*, 2> words{path.data(), nullptr};
  pid_t painter = 0;
  const int error = posix_spawn(&painter, path.c_str(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) fail_to_paint("start " + path, error);
  return painter;
}

/// Cairo reports no progress, so the progress line shows the time passed against the time expected.
/// Returns whether the painter succeeded.
bool await_painter(pid_t painter, std::int64_t expected_milliseconds) {
  constexpr int poll_milliseconds = 5;
  const int options = is_terminal(Stream::error) ? WNOHANG : 0;
  Progress progress("Painting");
  int status = 0;
  for (std::int64_t waited = 0;; waited += poll_milliseconds) {
    const pid_t ended = waitpid(painter, &status, options);
    if (ended == painter) break;
    if (ended < 0 && errno != EINTR) fail_to_paint("wait for starlane-paint", errno);
    progress.update(waited, std::max(expected_milliseconds, waited + waited / 10) + 1);
    poll(nullptr, 0, poll_milliseconds);
  }
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

void read_scratch_file(std::FILE* file, const auto& take) {
  std::array<char, 65536> buffer{};
  for (off_t offset = 0;;) {
    const ssize_t count = pread(fileno(file), buffer.data(), buffer.size(), offset);
    if (count < 0) fail_to_paint("read a temporary file", errno);
    if (count == 0) return;
    take(std::string_view(buffer.data(), static_cast<std::size_t>(count)));
    offset += count;
  }
}

std::int64_t painting_milliseconds(const render::PaintJob& job, std::size_t job_bytes) {
  const auto drawing = static_cast<std::int64_t>(job_bytes / 5000);
  if (job.kind == render::PaintJob::Kind::pdf) return drawing;
  const render::Pixels size = render::pixels_of(job.document.pages.front(), job.pixels_per_unit);
  return drawing + std::int64_t{size.across} * size.down / 15'000;
}

}  // namespace

class Painter::Process {
 public:
  Process() {
    auto [from, to] = painter_pipe();
    id_ = start_painter(from.get(), painted_.get(), errors_.get());
    input_ = std::move(to);
  }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// A painter that got no job ends when its input does.
  ~Process() {
    input_.reset();
    if (id_ != 0) waitpid(id_, nullptr, 0);
  }

  void paint(Output& output, const render::PaintJob& job) {
    const std::string request = render::encoded(job);
    const std::int64_t expected = painting_milliseconds(job, request.size());
    // The write fails only if the painter has ended, and its exit status then tells.
    static_cast<void>(std::fwrite(request.data(), 1, request.size(), input_.get()));
    input_.reset();
    const bool has_painted = await_painter(std::exchange(id_, 0), expected);

    std::string messages;
    read_scratch_file(errors_.get(), [&](std::string_view bytes) { messages += bytes; });
    if (!has_painted) {
      throw SystemFailure(
          formatted("starlane-paint failed; nothing was written{}{}", messages.empty() ? "" : ": ", trimmed(messages)));
    }
    for (const std::string_view message : split(messages, '\n')) {
      if (!message.empty()) warn(std::string(message));
    }
    read_scratch_file(painted_.get(), [&](std::string_view bytes) { output.write(bytes); });
    output.finish();
  }

 private:
  /// It writes to files instead of pipes, so it never waits, and a failure leaves no partial picture.
  PainterFile painted_ = painter_scratch_file();
  PainterFile errors_ = painter_scratch_file();
  PainterFile input_;
  pid_t id_ = 0;
};

Painter::Painter() = default;
Painter::Painter(Painter&& other) noexcept = default;
Painter::~Painter() = default;

void Painter::start() {
  if (!process_) process_ = std::make_unique<Process>();
}

void Painter::paint(Output& output, const render::PaintJob& job) && {
  start();
  std::exchange(process_, nullptr)->paint(output, job);
}

}  // namespace starlane::cli

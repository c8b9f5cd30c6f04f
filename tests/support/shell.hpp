#pragma once

#include <string>

#include "document/node.hpp"

namespace starlane::test {

struct Ran {
  int status = 0;
  std::string out;
  std::string err;

  /// Standard output as YAML or JSON. Throws, with standard error, if the command failed.
  Node data() const;
};

/// An empty folder in which `sh` finds the real `starlane` on its path, with a home and data folder of its own.
class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  Ran run(const std::string& command, const std::string& input = {}) const;
  /// Standard output of a command that must succeed.
  std::string out(const std::string& command) const;

  /// The `sh` script that runs a command in this folder.
  std::string script_for(const std::string& command) const;

  std::string path(const std::string& name) const;
  void write(const std::string& name, const std::string& bytes) const;
  std::string read(const std::string& name) const;
  bool exists(const std::string& name) const;

 private:
  std::string root_;
};

/// As a shell reports it.
int exit_status_of(int wait_status);

/// A path in the source tree: "samples/cassian.yaml".
std::string source_path(const std::string& relative);

}  // namespace starlane::test

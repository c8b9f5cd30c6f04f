#include "core/files.hpp"

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace starlane {

TEST_CASE("replacing a file keeps its mode and follows its link") {
  const test::Shell shell;
  shell.out("mkdir real; echo old > real/file; chmod 640 real/file; ln -s real/file link");
  write_file(shell.path("link"), "new");
  CHECK(shell.read("real/file") == "new");
  CHECK(shell.out("test -L link && ls -l real/file | cut -c1-10; ls -A real") == "-rw-r-----\nfile\n");
}

TEST_CASE("a write that is not committed leaves nothing behind") {
  const test::Shell shell;
  shell.write("file", "old");
  FileWriter(shell.path("file")).write(std::string(1'000'000, 'x'));
  CHECK(shell.read("file") == "old");
  CHECK(shell.out("ls -A") == "file\n");
}

TEST_CASE("a file past the limit is refused, even one without an end") {
  CHECK_THROWS_WITH(read_bytes("/dev/zero"), test::says("limit of 64 MB"));
}

}  // namespace starlane

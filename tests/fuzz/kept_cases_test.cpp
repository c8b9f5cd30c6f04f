#include <filesystem>

#include "core/files.hpp"
#include "fuzz/fuzzers.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace starlane::test {

TEST_CASE("every kept case is taken or refused, and each fuzzer has one that is taken") {
  for (const Fuzzer& fuzzer : all_fuzzers()) {
    INFO(fuzzer.name);
    int taken = 0;
    for (const auto& file :
         std::filesystem::directory_iterator(source_path("tests/fuzz/cases/" + std::string(fuzzer.name)))) {
      INFO(file.path().string());
      const std::string bytes = read_bytes(file.path());
      CHECK_NOTHROW(taken += is_taken([&] { fuzzer.feed(bytes); }) ? 1 : 0);
    }
    CHECK(taken > 0);
  }
}

}  // namespace starlane::test

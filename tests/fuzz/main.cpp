#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "fuzz/fuzzers.hpp"

namespace {

const starlane::test::Fuzzer& chosen_fuzzer() {
  const char* name = std::getenv("STARLANE_FUZZER");
  for (const auto& fuzzer : starlane::test::all_fuzzers()) {
    if (name != nullptr && fuzzer.name == name) return fuzzer;
  }
  std::fputs("STARLANE_FUZZER must name a folder of tests/fuzz/cases\n", stderr);
  std::_Exit(2);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const starlane::test::Fuzzer& fuzzer = chosen_fuzzer();
  starlane::test::is_taken([&] { fuzzer.feed({reinterpret_cast<const char*>(data), size}); });
  return 0;
}

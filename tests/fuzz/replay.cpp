#include <cstdint>
#include <cstdio>
#include <exception>
#include <filesystem>

#include "core/files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

/// Runs a fuzz target on every file of a folder, without libFuzzer.
int main(int /*count*/, char** words) try {
  int cases = 0;
  for (const auto& entry : std::filesystem::directory_iterator(words[1])) {
    std::puts(entry.path().c_str());
    const std::string bytes = starlane::read_bytes(entry.path());
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    ++cases;
  }
  return cases > 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}

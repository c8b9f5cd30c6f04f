#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace starlane::test {

/// Gives any bytes to one parser, and uses what it makes of them. Its cases are in the folder of its name.
struct Fuzzer {
  std::string_view name;
  void (*feed)(std::string_view bytes);
};

const std::vector<Fuzzer>& all_fuzzers();

std::vector<Fuzzer> document_fuzzers();
std::vector<Fuzzer> sector_fuzzers();
std::vector<Fuzzer> oracle_fuzzers();
std::vector<Fuzzer> campaign_fuzzers();

/// Whether `work` ran to its end. An `Error` is a refusal, which is a right answer; anything else thrown is a fault.
bool is_taken(const std::function<void()>& work);

/// Throws a fault unless `promise` was kept.
void expect(bool kept, const char* promise);
/// Runs `work`, which may not even refuse.
void expect_no_refusal(const char* promise, const std::function<void()>& work);

}  // namespace starlane::test

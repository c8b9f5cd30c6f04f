#include "fuzz/fuzzers.hpp"

#include <stdexcept>

#include "core/error.hpp"

namespace starlane::test {

bool is_taken(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const Error&) {
    return false;
  }
}

const std::vector<Fuzzer>& all_fuzzers() {
  static const std::vector<Fuzzer> fuzzers = [] {
    std::vector<Fuzzer> all;
    for (const auto& group : {document_fuzzers(), sector_fuzzers(), oracle_fuzzers(), campaign_fuzzers()})
      all.insert(all.end(), group.begin(), group.end());
    return all;
  }();
  return fuzzers;
}

void expect(bool kept, const char* promise) {
  if (!kept) throw std::logic_error(std::string("broken: ") + promise);
}

void expect_no_refusal(const char* promise, const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    throw std::logic_error(std::string("broken: ") + promise + ": " + error.what());
  }
}

}  // namespace starlane::test

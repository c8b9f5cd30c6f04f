#include <cstddef>
#include <cstdint>

#include "simulate/merge.hpp"
#include "simulate/report.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace starlane;
  try {
    std::optional<simulate::Findings> merged;
    simulate::merge_runs(decode_text("run.json", std::string(bytes, bytes + size)), merged);
    to_text(report_of(merged.value()).page);
    draw_charts(charts_of(*merged), render::builtin_theme("dark"));
  } catch (const Error&) {
    return 0;
  }
  return 0;
}

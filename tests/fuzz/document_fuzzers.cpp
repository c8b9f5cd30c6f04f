#include "document/read.hpp"
#include "document/write.hpp"
#include "fuzz/fuzzers.hpp"
#include "render/canvas/svg.hpp"
#include "render/maps.hpp"
#include "simulate/merge.hpp"
#include "simulate/report.hpp"

namespace starlane::test {
namespace {

void fuzz_document(std::string_view bytes) {
  const Node document = read_document(decode_text("fuzz", std::string(bytes)));
  expect_no_refusal("what we write can be read", [&] {
    expect(read_yaml(to_yaml(document), {}) == document, "YAML comes back the same");
    expect(read_yaml(to_yaml_line(document), {}) == document, "a YAML line comes back the same");
  });
}

void fuzz_theme(std::string_view bytes) {
  const render::Theme theme = render::read_theme(decode_text("fuzz", std::string(bytes)));
  const Region region{.sectors = {{.code = "CAS", .subsectors = 1}}};
  render::to_svg(render::map_picture(region, render::view_around(region, {}, 1), theme));
}

void fuzz_study(std::string_view bytes) {
  std::optional<simulate::Findings> merged;
  simulate::merge_runs(decode_text("run.json", std::string(bytes)), merged);
  to_text(report_of(merged.value()).page);
  draw_charts(charts_of(*merged), render::builtin_theme("dark"));
}

}  // namespace

std::vector<Fuzzer> document_fuzzers() {
  return {{"document", fuzz_document}, {"theme", fuzz_theme}, {"study", fuzz_study}};
}

}  // namespace starlane::test

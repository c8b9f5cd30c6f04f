#include <cstdint>
#include <stdexcept>

#include "document/delimited.hpp"
#include "document/read.hpp"
#include "document/write.hpp"

// Whatever can be read as YAML or JSON must come back the same from what we write.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace starlane;
  Node document;
  try {
    const TextFile file = decode_text("fuzz", std::string(data, data + size));
    read_records(file, guess_delimiter(file), [](Record&& /*record*/) {});
    document = read_document(file);
  } catch (const Error&) {
    return 0;
  }
  if (read_yaml(to_yaml(document), {}) != document) throw std::logic_error("YAML changed on the way round");
  if (read_yaml(to_yaml_line(document), {}) != document) throw std::logic_error("a YAML line changed on the way round");
  return 0;
}

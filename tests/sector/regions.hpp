#pragma once

#include <string>

#include "generators/region.hpp"
#include "sector/sector_file.hpp"

namespace starlane::test {

inline Region region_in(const std::string& text, const std::string& file = "sector.yaml") {
  return read_region({file, text}, [](const std::string& /*warning*/) {});
}

inline std::string written(const Region& region, DocumentStream::Syntax syntax = DocumentStream::Syntax::yaml) {
  std::string text;
  DocumentStream stream(syntax, [&](std::string_view bytes) { text += bytes; });
  write_region(region, stream);
  return text;
}

inline Region generated(const RegionRequest& request) {
  static const Rulebook rulebook;
  return generate_region(request, rulebook);
}

inline std::string profile_at(const Region& region, const std::string& system) {
  return to_string(find_system(region, system).profile);
}

}  // namespace starlane::test

#include "generators/system_names.hpp"

#include "generators/similar_names.hpp"

namespace starlane {

std::vector<DraftName> replace_similar_names(const std::vector<DraftName>& drafts, const std::vector<DraftName>& older,
                                             SectorGrid grid, Namer& namer, Seed seed) {
  SimilarNames names(namer.style().has_varied_starts());
  for (const auto& [hex, name] : older) names.add(name, grid.subsector_of(hex));
  // Every draft that can stand is counted first, so that no replacement forces another name to change.
  std::vector<const DraftName*> refused;
  for (const DraftName& draft : drafts) {
    if (names.allows(draft.name, grid.subsector_of(draft.hex))) {
      names.add(draft.name, grid.subsector_of(draft.hex));
    } else {
      refused.push_back(&draft);
    }
  }

  // A style with few beginnings cannot keep the rule for starts, and trying for every name would be slow.
  constexpr int most_failures = 4;
  int failures = 0;
  std::vector<DraftName> replacements;
  for (const DraftName* draft : refused) {
    const int subsector = grid.subsector_of(draft->hex);
    const auto first_that = [&](const auto& suits) {
      return namer.spare(seed.with(draft->hex.column).with(draft->hex.row), suits);
    };
    std::optional<std::string> name;
    if (failures < most_failures) {
      name = first_that([&](std::string_view other) { return names.allows(other, subsector); });
      if (!name) ++failures;
    }
    if (!name && names.has_near_twin(draft->name, subsector))
      name = first_that([&](std::string_view other) { return !names.has_near_twin(other, subsector); });
    names.add(name.value_or(draft->name), subsector);
    if (name) replacements.push_back({draft->hex, std::move(*name)});
  }
  return replacements;
}

}  // namespace starlane

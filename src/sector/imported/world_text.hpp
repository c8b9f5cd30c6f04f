#pragma once

#include "sector/setting_text.hpp"

namespace starlane {

/// An imported system's own data in plain words. It is empty for any other system.
std::vector<LabelledText> imported_facts(const ImportedWorld& world);
/// The story ideas of its tags, which are too long to show wherever the facts are.
std::vector<LabelledText> imported_tag_texts(const ImportedWorld& world);

}  // namespace starlane

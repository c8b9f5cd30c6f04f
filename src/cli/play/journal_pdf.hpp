#pragma once

#include "engine/journal/story.hpp"
#include "engine/play.hpp"
#include "render/paper/paper.hpp"
#include "render/theme.hpp"

namespace starlane::cli {

/// A title, the map of the voyage, the text, and then the people and the open threads. It shows no secret.
render::PdfDocument journal_pdf(const Play& play, const std::string& title, const std::vector<StoryBlock>& blocks,
                                render::Paper paper, const render::Theme& theme);

}  // namespace starlane::cli

#pragma once

#include <span>

#include "core/page.hpp"
#include "render/paper/flow.hpp"

namespace starlane::render {

/// The distance from one baseline to the next, as a multiple of the type size.
inline constexpr double line_spacing = 1.36;

/// Typesets a large title over a rule, with `side_note` on the right.
Slot typeset_title(PageFlow& flow, const std::string& title, const std::string& side_note = {});
void typeset_page(PageFlow& flow, const Page& page, double size);
void typeset_blocks(PageFlow& flow, std::span<const Page::Block> blocks, double size);

/// Typesets a `Page`, such as a roster or a journal, on as many sheets as it needs.
PdfDocument typeset_pdf(const Page& page, const std::string& title, Paper paper, const Theme& theme);

}  // namespace starlane::render

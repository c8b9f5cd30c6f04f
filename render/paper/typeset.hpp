#pragma once

#include "core/page.hpp"
#include "render/paper/flow.hpp"

namespace starlane::render {

/// Large letters over a rule, with `aside` on the right.
Slot set_title(Flow& flow, const std::string& title, const std::string& aside = {});
/// Sets headings, paragraphs and grids in type of that size.
void set_page(Flow& flow, const Page& page, double size);

/// A `Page` on as many sheets of paper as it needs, under a title: a roster, a journal.
Book book_of(const Page& page, const std::string& title, Paper paper, const Theme& theme);

}  // namespace starlane::render

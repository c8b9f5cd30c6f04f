#pragma once

#include <string>

#include "render/canvas/picture.hpp"
#include "render/painter/text_shaper.hpp"

namespace starlane::render {

std::string painted_pdf(const PdfDocument& document, TextShaper& shaper);
std::string painted_png(const Picture& picture, double pixels_per_unit, TextShaper& shaper);

}  // namespace starlane::render

#pragma once

#include <optional>

#include "cli/pictures/painter.hpp"
#include "render/canvas/picture.hpp"
#include "render/paper/paper.hpp"
#include "render/theme.hpp"

namespace starlane::cli {

bool is_picture(Format format);

/// A built-in theme or a file. If none is chosen, it is `print` for a PDF and `dark` for anything else.
render::Theme theme_of(const std::optional<std::string>& chosen, Format format);

/// A size that is not given is chosen to suit the picture.
struct PictureSize {
  /// For a PDF.
  std::optional<render::Paper> paper;
  /// For a PNG.
  std::optional<double> pixels_per_unit;
};

/// Writes the picture in the output's format, which is SVG, PDF or PNG, and finishes the output.
void write_picture(Output& output, render::Picture picture, PictureSize size = {}, Painter painter = {});
/// Writes a PDF of many pages, and finishes the output.
void write_pdf_document(Output& output, render::PdfDocument document, Painter painter = {});

}  // namespace starlane::cli

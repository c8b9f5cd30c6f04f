#include "cli/pictures/picture.hpp"

#include "render/canvas/svg.hpp"

namespace starlane::cli {
namespace {

render::PdfDocument one_page_pdf(render::Picture page) {
  render::PdfDocument document{.title = page.title};
  document.pages.push_back(std::move(page));
  return document;
}

}  // namespace

bool is_picture(Format format) { return format == Format::svg || format == Format::pdf || format == Format::png; }

render::Theme theme_of(const std::optional<std::string>& chosen, Format format) {
  const std::string typed = chosen.value_or(format == Format::pdf ? "print" : "dark");
  const bool is_builtin = has_word(render::theme_names(), lower_case(typed));
  const bool is_file = typed.find_first_of("./") != std::string::npos || file_exists(typed);
  return is_file && !is_builtin ? render::read_theme(read_text_file(typed)) : render::builtin_theme(typed);
}

void write_picture(Output& output, render::Picture picture, PictureSize size, Painter painter) {
  if (output.format() == Format::pdf) {
    write_pdf_document(output, one_page_pdf(render::on_paper(std::move(picture), size.paper)), std::move(painter));
  } else if (output.format() == Format::png) {
    // A small picture gets twice the pixels, to be sharp on a dense screen.
    const double scale = size.pixels_per_unit.value_or(std::max(picture.width, picture.height) <= 2000 ? 2 : 1);
    static_cast<void>(render::pixels_of(picture, scale));
    std::move(painter).paint(output, {render::PaintJob::Kind::png, one_page_pdf(std::move(picture)), scale});
  } else {
    output.write(render::to_svg(picture));
    output.finish();
  }
}

void write_pdf_document(Output& output, render::PdfDocument document, Painter painter) {
  std::move(painter).paint(output, {render::PaintJob::Kind::pdf, std::move(document)});
}

}  // namespace starlane::cli

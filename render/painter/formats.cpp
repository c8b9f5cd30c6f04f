#include "render/painter/formats.hpp"

#include <cairo-pdf.h>

#include <set>

#include "core/error.hpp"
#include "render/canvas/paint_job.hpp"
#include "render/canvas/text_metrics.hpp"
#include "render/painter/cairo_painter.hpp"

namespace starlane::render {
namespace {

using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;
using Destinations = std::set<std::pair<std::size_t, double>>;

cairo_status_t collect(void* bytes, const unsigned char* data, unsigned length) {
  static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
  return CAIRO_STATUS_SUCCESS;
}

void check(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS)
    throw SystemFailure(formatted("cannot paint: {}", cairo_status_to_string(status)));
}

Destinations destinations_in(const PdfDocument& document) {
  Destinations found;
  for (const Bookmark& bookmark : document.bookmarks) found.emplace(bookmark.page, bookmark.top);
  for (const Picture& page : document.pages) {
    for (const Layer& layer : page.layers) {
      for (const Item& item : layer.items) {
        if (const auto* link = std::get_if<Link>(&item)) found.emplace(link->page, link->top);
      }
    }
  }
  return found;
}

/// Links go by name, because cairo 1.16 cannot link by number to a page that it has not yet painted.
void name_destinations(cairo_t* cairo, const Destinations& destinations, std::size_t page) {
  std::string last;
  for (auto place = destinations.lower_bound({page, 0}); place != destinations.end() && place->first == page; ++place) {
    const std::string name = destination_name(page, place->second);
    if (name == last) continue;
    cairo_tag_begin(cairo, CAIRO_TAG_DEST, formatted("name='{}' x=0 y={:.0f}", name, place->second).c_str());
    cairo_tag_end(cairo, CAIRO_TAG_DEST);
    last = name;
  }
}

void add_outline(cairo_surface_t* surface, const std::vector<Bookmark>& bookmarks) {
  std::vector<int> parents{CAIRO_PDF_OUTLINE_ROOT};
  for (const Bookmark& bookmark : bookmarks) {
    parents.resize(std::min(parents.size(), static_cast<std::size_t>(bookmark.depth) + 1));
    const std::string target = formatted("dest='{}'", destination_name(bookmark.page, bookmark.top));
    const cairo_pdf_outline_flags_t closed{};  // NOLINT(*-invalid-enum-default-initialization): a set of flags
    parents.push_back(cairo_pdf_surface_add_outline(surface, parents.back(), drawable(bookmark.title).c_str(),
                                                    target.c_str(), closed));
  }
}

}  // namespace

std::string painted_pdf(const PdfDocument& document, TextShaper& shaper) {
  std::string bytes;
  const Picture& first = document.pages.front();
  const Surface surface(cairo_pdf_surface_create_for_stream(collect, &bytes, first.width, first.height));
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, drawable(document.title).c_str());
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "starlane");
  // A fixed date makes the same map give the same bytes on any day.
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");

  CairoPainter painter(surface.get(), shaper);
  const Destinations destinations = destinations_in(document);
  for (std::size_t page = 0; page < document.pages.size(); ++page) {
    cairo_pdf_surface_set_size(surface.get(), document.pages[page].width, document.pages[page].height);
    // Clearing makes cairo forget the page's tags, so it comes first. Links outside a Document tag damage the file.
    painter.clear(document.pages[page].background);
    if (page == 0 && !destinations.empty()) cairo_tag_begin(painter.context(), "Document", nullptr);
    name_destinations(painter.context(), destinations, page);
    painter.paint(document.pages[page], 1);
    if (page + 1 == document.pages.size() && !destinations.empty()) cairo_tag_end(painter.context(), "Document");
    cairo_show_page(painter.context());
  }
  add_outline(surface.get(), document.bookmarks);
  check(cairo_status(painter.context()));
  cairo_surface_finish(surface.get());
  check(cairo_surface_status(surface.get()));
  blank_repeated_forms(bytes);
  return bytes;
}

std::string painted_png(const Picture& picture, double pixels_per_unit, TextShaper& shaper) {
  const Pixels size = pixels_of(picture, pixels_per_unit);
  const cairo_format_t format = picture.background.alpha == 255 ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32;
  const Surface surface(cairo_image_surface_create(format, size.across, size.down));
  CairoPainter painter(surface.get(), shaper);
  painter.clear(picture.background);
  painter.paint(picture, pixels_per_unit);
  check(cairo_status(painter.context()));
  std::string bytes;
  check(cairo_surface_write_to_png_stream(surface.get(), collect, &bytes));
  return bytes;
}

}  // namespace starlane::render

#include "render/painter/text_shaper.hpp"

#include <set>

#include "core/error.hpp"
#include "render/canvas/text_metrics.hpp"

namespace starlane::render {
namespace {

PangoContext* new_shaping_context(PangoWeight weight) {
  PangoContext* context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  // Without hinting, letters are as wide as their stored widths at any scale.
  const Owned<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options.get());
  pango_context_set_round_glyph_positions(context, 0);

  const Owned<PangoFontDescription, pango_font_description_free> font(pango_font_description_new());
  pango_font_description_set_family(font.get(), formatted("{},Helvetica,Arial,sans-serif", typeface).c_str());
  pango_font_description_set_weight(font.get(), weight);
  pango_font_description_set_absolute_size(font.get(), shaping_size * PANGO_SCALE);
  pango_context_set_font_description(context, font.get());
  return context;
}

/// Lays the glyphs out from `x`, which moves to their end. Letters that have no glyph are added to `missing`, and take
/// no room.
void add_glyphs(GlyphRun& run, const PangoGlyphString& shaped, double gap, double& x, std::set<char32_t>& missing) {
  // Pango lists the glyphs from the left, and cairo wants their clusters in the order of the text.
  std::map<int, int> glyphs_by_byte;
  for (int index = 0; index < shaped.num_glyphs; ++index) {
    const PangoGlyphInfo& info = shaped.glyphs[index];
    int& count = glyphs_by_byte[shaped.log_clusters[index]];
    if ((info.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0) {
      missing.insert(info.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
      continue;
    }
    if (x > 0 && info.geometry.width > 0) x += gap;
    if (info.glyph != PANGO_GLYPH_EMPTY) {
      run.glyphs.push_back({info.glyph, x + pango_units_to_double(info.geometry.x_offset),
                            pango_units_to_double(info.geometry.y_offset)});
      ++count;
    }
    x += pango_units_to_double(info.geometry.width);
  }
  int start = 0;
  for (auto cluster = glyphs_by_byte.begin(); cluster != glyphs_by_byte.end(); ++cluster) {
    const auto next = std::next(cluster);
    const int end = next != glyphs_by_byte.end() ? next->first : static_cast<int>(run.text.size());
    run.clusters.push_back({end - start, cluster->second});
    start = end;
  }
}

}  // namespace

TextShaper::TextShaper() {
  contexts_[0].reset(new_shaping_context(PANGO_WEIGHT_NORMAL));
  contexts_[1].reset(new_shaping_context(PANGO_WEIGHT_BOLD));
}

const ShapedLine& TextShaper::shaped(const std::string& text, Font font) {
  const auto [found, is_new] = lines_[{font.bold, font.spacing}].try_emplace(text);
  ShapedLine& line = found->second;
  if (!is_new) return line;

  font.size = shaping_size;
  line = shape(drawable(text), font);
  const double room = text_width(text, font);
  if (room > 0 && line.width > room * 1.02) line.squeeze = room / line.width;
  return line;
}

/// A PangoLayout would do the same, but it also looks for places to break the line, which takes longer than the rest.
ShapedLine TextShaper::shape(const std::string& text, Font font) {
  using List = Owned<GList, g_list_free>;
  const int bytes = static_cast<int>(text.size());
  const double gap = font.spacing * shaping_size;
  const Owned<PangoAttrList, pango_attr_list_unref> attributes(gap > 0 ? pango_attr_list_new() : nullptr);
  if (attributes) pango_attr_list_insert(attributes.get(), pango_attr_font_features_new("liga=0,clig=0"));
  const List items(pango_itemize_with_base_dir(contexts_.at(font.bold ? 1 : 0).get(), PANGO_DIRECTION_LTR, text.c_str(),
                                               0, bytes, attributes.get(), nullptr));
  const List from_left(pango_reorder_items(items.get()));
  const Owned<PangoGlyphString, pango_glyph_string_free> glyphs(pango_glyph_string_new());
  ShapedLine line;
  std::set<char32_t> missing;
  for (const GList* each = from_left.get(); each != nullptr; each = each->next) {
    const Owned<PangoItem, pango_item_free> item(static_cast<PangoItem*>(each->data));
    pango_shape_full(text.c_str() + item->offset, item->length, text.c_str(), bytes, &item->analysis, glyphs.get());
    GlyphRun run{kept_font(item->analysis.font), item->analysis.level % 2 == 1,
                 text.substr(item->offset, item->length)};
    add_glyphs(run, *glyphs, gap, line.width, missing);
    if (!run.glyphs.empty()) line.runs.push_back(std::move(run));
  }
  if (!missing.empty()) missing_fonts_.add(text, missing);
  return line;
}

cairo_scaled_font_t* TextShaper::kept_font(PangoFont* font) {
  if (font == nullptr) throw SystemFailure("no font is installed; install one, such as Debian's fonts-noto-core");
  if (!fonts_.contains(font)) fonts_.emplace(font, static_cast<PangoFont*>(g_object_ref(font)));
  return pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font));
}

}  // namespace starlane::render

#include "render/web/web_blocks.hpp"

#include "core/unicode.hpp"
#include "render/system/bodies.hpp"

namespace starlane::render {
namespace {

/// Every star and planet is drawn with this radius, and the page scales it.
constexpr double symbol_radius = 30;
constexpr std::size_t most_drawn_moons = 7;

std::string_view class_of(Tone tone) {
  constexpr std::array<std::string_view, 7> classes{"", "strong", "faint", "accent", "good", "bad", "warning"};
  return classes.at(static_cast<std::size_t>(tone));
}

}  // namespace

std::size_t WebBlocks::text_number(const Span& span) {
  const auto [known, is_new] = text_numbers_[span.tone].try_emplace(span.text, texts_.children().size());
  if (!is_new) return known->second;
  Node text = printable(span.text);
  texts_.push(span.tone == Tone::plain ? std::move(text) : Node::list({std::move(text), class_of(span.tone)}));
  return known->second;
}

Node WebBlocks::text_numbers(const auto& spans) {
  Node numbers = Node::list();
  numbers.children().reserve(spans.size());
  for (const auto& span : spans) numbers.push(text_number(span));
  return numbers;
}

std::size_t WebBlocks::symbol_number(const std::string& key, const auto& draw) {
  const auto [known, is_new] = symbol_numbers_.try_emplace(key);
  if (!is_new) return known->second;
  Items items;
  draw(items);
  return known->second = map_.add_symbol(std::move(items));
}

void WebBlocks::add_page(Node& blocks, const Page& page) {
  const auto add_block = [&](std::string_view key, Node value) -> Node& {
    // A heading shares the block of what it heads, which makes the page smaller.
    const auto& all = blocks.children();
    const bool follows_a_heading = !all.empty() && all.back().children().back().key() == "heading" && key != "heading";
    if (!follows_a_heading) blocks.push(Node::map());
    return blocks.children().back().add(std::string(key), std::move(value));
  };
  for (const Page::Block& block : page.blocks()) {
    if (const auto* heading = std::get_if<Page::Heading>(&block)) {
      add_block("heading", text_number(heading->text));
    } else if (const auto* paragraph = std::get_if<Page::Paragraph>(&block)) {
      add_block("line", text_numbers(paragraph->spans));
    } else if (const auto* grid = std::get_if<Page::Grid>(&block); grid != nullptr && !grid->rows.empty()) {
      Node rows = Node::list();
      rows.children().reserve(grid->rows.size());
      for (const Spans& row : grid->rows) rows.push(text_numbers(row));
      Node& table = add_block("rows", std::move(rows));
      if (!grid->header.empty()) table.add("header", text_numbers(grid->header));
    }
  }
}

void WebBlocks::add_links(Node& blocks, const std::string& heading, const std::vector<WebLink>& links) {
  if (links.empty()) return;
  Node list = Node::list();
  for (const WebLink& link : links) list.push(text_numbers(std::array{link.name, link.id, link.note}));
  Node block = Node::map();
  if (!heading.empty()) block.add("heading", text_number(heading));
  blocks.push(std::move(block.add("links", std::move(list))));
}

Node WebBlocks::sites_of(const std::vector<SystemSheet::Outpost>& outposts) {
  Node sites = Node::list();
  for (const SystemSheet::Outpost& outpost : outposts) {
    sites.push(symbol_number(formatted("site {} {}", static_cast<int>(outpost.sign), outpost.is_lit),
                             [&](Items& items) { draw_outpost_sign(items, outpost, {}, theme_); }));
  }
  return sites;
}

void WebBlocks::add_orbits(Node& blocks, const SystemSheet& sheet) {
  Node bodies = Node::list();
  const auto add_body = [&](std::size_t symbol, double radius, const std::string& name, std::size_t moons,
                            bool is_habitable, Node sites) {
    bodies.push(Node::list({symbol, std::lround(radius), text_number(name), std::min(moons, most_drawn_moons),
                            is_habitable ? 1 : 0, std::move(sites)}));
  };
  for (SystemSheet::Sun sun : sheet.suns) {
    const bool is_primary = bodies.children().empty();
    const double radius = std::exchange(sun.radius, symbol_radius);
    const std::size_t symbol = symbol_number(formatted("sun {} {}", to_string(sun.colour), sun.is_hole),
                                             [&](Items& items) { draw_sun(map_, items, sun, {}, theme_); });
    add_body(symbol, is_primary ? std::min(radius, 44.0) : 5 + radius / 6, sun.label, 0, false,
             is_primary ? sites_of(sheet.rings) : Node::list());
  }
  for (const SystemSheet::Orbit& orbit : sheet.orbits) {
    const bool is_belt = orbit.look == SystemSheet::Orbit::Look::belt;
    const std::string key =
        formatted("orbit {} {} {}", to_string(orbit.colour), static_cast<int>(orbit.look), orbit.has_rings);
    const std::size_t symbol = symbol_number(key, [&](Items& items) {
      if (is_belt) return draw_belt(items, orbit.colour, {-400, 0}, {}, 52);
      draw_planet(map_, items,
                  {.name = key,
                   .look = orbit.look,
                   .colour = orbit.colour,
                   .radius = symbol_radius,
                   .has_rings = orbit.has_rings},
                  {}, theme_);
    });
    add_body(symbol, is_belt ? symbol_radius : orbit.radius, orbit.name,
             orbit.named_moons.size() + static_cast<std::size_t>(orbit.big_moons), orbit.is_habitable,
             sites_of(orbit.outposts));
  }
  blocks.push(Node::map()).children().back().add("bodies", std::move(bodies));
}

}  // namespace starlane::render

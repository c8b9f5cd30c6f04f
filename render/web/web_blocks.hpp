#pragma once

#include <map>
#include <unordered_map>

#include "render/system/system_sheet.hpp"

// The parts of an entry on the web page, as the JSON that viewer.js describes.

namespace starlane::render {

/// A line of a list, which leads to the entry `id` unless that is empty.
struct WebLink {
  std::string name;
  std::string id;
  std::string note;
};

/// Makes blocks whose texts and drawings are numbers. Most are repeated in many entries, and are then stored once.
class WebBlocks {
 public:
  /// The stars and planets become symbols of `map`.
  WebBlocks(Picture& map, const Theme& theme) : map_(map), theme_(theme) {}

  void add_page(Node& blocks, const Page& page);
  /// An empty list adds nothing, not even its heading.
  void add_links(Node& blocks, const std::string& heading, const std::vector<WebLink>& links);
  void add_orbits(Node& blocks, const SystemSheet& sheet);
  /// The texts that the numbers stand for.
  const Node& texts() const { return texts_; }

 private:
  std::size_t text_number(const Span& span);
  Node text_numbers(const auto& spans);
  /// `key` tells the symbol from all others, and `draw` adds its items to a list.
  std::size_t symbol_number(const std::string& key, const auto& draw);
  Node sites_of(const std::vector<SystemSheet::Outpost>& outposts);

  Picture& map_;
  const Theme& theme_;
  Node texts_ = Node::list();
  std::map<Tone, std::unordered_map<std::string, std::size_t>> text_numbers_;
  std::map<std::string, std::size_t> symbol_numbers_;
};

}  // namespace starlane::render

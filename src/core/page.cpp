#include "core/page.hpp"

namespace starlane {

Page& Page::heading(std::string text) {
  gap();
  blocks_.emplace_back(Heading{std::move(text)});
  return *this;
}

Page& Page::line(Span text) { return line_of({std::move(text)}); }

Page& Page::line_of(Spans spans) {
  blocks_.emplace_back(Paragraph{{}, std::move(spans)});
  return *this;
}

Page& Page::item(Span text, std::string lead) {
  blocks_.emplace_back(Paragraph{std::move(lead), {std::move(text)}});
  return *this;
}

Page& Page::grid(Words header, std::vector<Spans> rows) {
  blocks_.emplace_back(Grid{std::move(header), std::move(rows)});
  return *this;
}

Page& Page::drawing(std::vector<Spans> lines) {
  blocks_.emplace_back(Drawing{std::move(lines)});
  return *this;
}

Page& Page::gap() {
  if (!blocks_.empty() && !std::holds_alternative<Gap>(blocks_.back())) blocks_.emplace_back(Gap{});
  return *this;
}

Page& Page::append(const Page& other) {
  if (!other.empty() && std::holds_alternative<Heading>(other.blocks_.front())) gap();
  blocks_.insert(blocks_.end(), other.blocks_.begin(), other.blocks_.end());
  return *this;
}

}  // namespace starlane

#include "cli/events.hpp"

namespace starlane::cli {

Tone tone_of(Voice voice) {
  switch (voice) {
    case Voice::good: return Tone::good;
    case Voice::bad: return Tone::bad;
    case Voice::warning: return Tone::warning;
    default: return is_explanation(voice) ? Tone::faint : Tone::plain;
  }
}

Page page_of(const std::vector<Event>& events) {
  Page page;
  for (const Event& event : events) {
    if (event.voice == Voice::heading) {
      page.heading(event.text);
    } else {
      page.item({event.text, tone_of(event.voice)}, is_explanation(event.voice) ? "  " : "");
    }
  }
  return page;
}

Node node_of(const std::vector<Event>& events) {
  Node list = Node::list();
  for (const Event& event : events) {
    Node item = Node::map({{"kind", event.kind}, {"text", event.text}});
    if (event.credits != Credits{}) item.add("credits", event.credits.amount());
    list.push(std::move(item).styled(Node::Style::one_line));
  }
  return list;
}

}  // namespace starlane::cli

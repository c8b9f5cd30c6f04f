#include "engine/story/story_state.hpp"

#include <algorithm>

#include "document/fields.hpp"
#include "sector/setting_file.hpp"

namespace starlane {
namespace {

Node story_part(const Node& story, std::string_view key) {
  const Node* found = story.find(key);
  return found != nullptr ? *found : Node();
}

/// Without a map, `at` is any name, which the sector's reader would refuse.
template <class Item>
std::vector<Item> read_story_list(Node list, const Region* region,
                                  std::vector<Item> (*read)(const Node&, const Region&)) {
  if (region != nullptr) return read(list, *region);
  Words places;
  for (Node& entry : list.children()) {
    places.push_back(text_at(entry, "at"));
    if (entry.is_map()) entry.erase("at");
  }
  std::vector<Item> items = read(list, Region{});
  for (std::size_t index = 0; index < items.size(); ++index) put_at(items[index], {places[index]});
  return items;
}

std::vector<Counter> read_counters(const Node& map) {
  std::vector<Counter> counters;
  std::set<std::string> names;
  for (const Node& entry : map.entries()) {
    const std::string name(trimmed(entry.key()));
    if (name.empty()) entry.fail("a counter needs a name");
    if (!names.insert(folded(name)).second) entry.fail(formatted("another counter is also called '{}'", name));
    counters.push_back({name, entry.as_integer(-max_counter, max_counter)});
  }
  return counters;
}

}  // namespace

StoryState read_story(const Node& node, const Region* region) {
  if (node.entries().empty()) return {};
  node.refuse_keys_but({"people", "threads", "counters", "forgotten_people", "closed_threads"});
  return {read_story_list(story_part(node, "people"), region, read_people),
          read_story_list(story_part(node, "threads"), region, read_threads),
          read_counters(story_part(node, "counters")), from_node<Words>(story_part(node, "forgotten_people")),
          from_node<Words>(story_part(node, "closed_threads"))};
}

Node story_node(const StoryState& story, const Region* region) {
  const Region no_map;
  const Region& map = region != nullptr ? *region : no_map;
  Node people = Node::list();
  for (const Person& person : story.people) people.push(person_entry(map, person));
  Node threads = Node::list();
  for (const Thread& thread : story.threads) threads.push(thread_entry(map, thread));
  Node counters = Node::map();
  for (const Counter& counter : story.counters) counters.add(counter.name, counter.value);
  Node node = Node::map({{"people", people},
                         {"threads", threads},
                         {"counters", counters},
                         {"forgotten_people", to_node(story.forgotten_people)},
                         {"closed_threads", to_node(story.closed_threads)}});
  std::erase_if(node.children(), [](const Node& part) { return part.children().empty(); });
  return node.children().empty() ? Node() : node;
}

const StoryState& story_in(const Setting& setting) {
  static const StoryState nothing;
  return setting.story ? *setting.story : nothing;
}

std::string place_off_the_map(const std::vector<Node>& extras) {
  const auto found = std::ranges::find(extras, "at", &Node::key);
  return found != extras.end() && found->is_scalar() ? found->as_text() : "";
}

void set_place_off_the_map(std::vector<Node>& extras, const std::string& name) {
  std::erase_if(extras, [](const Node& extra) { return extra.key() == "at"; });
  if (!name.empty()) extras.push_back(extra_key("at", name));
}

}  // namespace starlane

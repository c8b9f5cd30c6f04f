#include "foreign/swn_entity.hpp"

#include <algorithm>

#include "sector/imported/conversion.hpp"

namespace starlane {
namespace {

std::string text_under(const Node& map, std::string_view key) {
  const Node* value = map.find(key);
  return value != nullptr && !value->is_null() ? std::string(trimmed(value->as_text())) : "";
}

/// The names after `prefix`, such as "attr.", that the entity's `visibility` turns off.
Words hidden_names(const Node& node, std::string_view prefix) {
  Words names;
  if (const Node* visibility = node.find("visibility")) {
    for (const Node& entry : visibility->entries()) {
      if (entry.key().starts_with(prefix) && !entry.is_null() && !entry.as_bool())
        names.push_back(swn_word(std::string_view(entry.key()).substr(prefix.size())));
    }
  }
  return names;
}

std::string story_ideas_of(const Node& tag) {
  Words parts{text_under(tag, "description")};
  for (const std::string_view key : {"enemies", "friends", "complications", "things", "places"}) {
    const Node* list = tag.find(key);
    if (list == nullptr || list->items().empty()) continue;
    Words ideas;
    for (const Node& idea : list->items()) ideas.push_back(idea.as_text());
    parts.push_back(formatted("{}: {}.", capitalised(key), joined(ideas, "; ")));
  }
  std::erase(parts, "");
  return joined(parts);
}

void read_tags(const Node& tags, const Words& hidden, SwnEntity& entity) {
  Words names;
  for (const Node& tag : tags.items()) {
    if (tag.is_null()) continue;
    names.push_back(tag.is_map() ? text_under(tag, "name") : tag.as_text());
    if (std::string ideas = story_ideas_of(tag); !ideas.empty()) entity.tag_texts.push_back({names.back(), ideas});
  }
  // The export has a tag's name but hides it by its key. If a key matches no name, any of the tags could be the one.
  const bool is_unclear = std::ranges::any_of(
      hidden, [&](const std::string& key) { return std::ranges::count(names, key, swn_word) == 0; });
  Words known;
  Words secret;
  for (const std::string& name : names)
    (is_unclear || has_word(hidden, swn_word(name)) ? secret : known).push_back(name);
  if (!known.empty()) entity.attributes.push_back({"tags", joined(known, ", ")});
  if (!secret.empty()) entity.secrets.push_back({"tags", joined(secret, ", ")});
}

}  // namespace

std::optional<SwnKind> swn_kind_called(std::string_view key) {
  for (const SwnKind kind : every<SwnKind>()) {
    if (swn_word(id_of(kind)) == swn_word(key)) return kind;
  }
  return std::nullopt;
}

std::string swn_name_of(const Node& entity) { return text_under(entity, "name"); }

SwnEntity read_swn_entity(SwnKind kind, const Node& node) {
  static const Words shown_to_players =
      words_of("atmosphere temperature biosphere population techLevel occupation situation description content");
  SwnEntity entity{.kind = kind, .name = swn_name_of(node)};
  const Node* is_hidden = node.find("isHidden");
  entity.hidden = is_hidden != nullptr && !is_hidden->is_null() && is_hidden->as_bool();
  const Node* attributes = node.find("attributes");
  if (attributes == nullptr) return entity;
  const Words hidden = hidden_names(node, "attr.");
  for (const Node& attribute : attributes->entries()) {
    const std::string& key = attribute.key();
    if (key == "tags") {
      read_tags(attribute, hidden_names(node, "tag."), entity);
    } else if (std::string text = text_under(*attributes, key); !text.empty()) {
      const bool is_public = has_word(shown_to_players, key) && !has_word(hidden, swn_word(key));
      (is_public ? entity.attributes : entity.secrets).push_back({key, std::move(text)});
    }
  }
  return entity;
}

}  // namespace starlane

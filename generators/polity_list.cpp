#include "generators/polity_list.hpp"

#include <algorithm>

#include "core/files.hpp"
#include "document/read.hpp"
#include "generators/name_list.hpp"
#include "sector/imported/imported_keys.hpp"
#include "sector/sector_file.hpp"
#include "sector/setting_file.hpp"

namespace starlane {
namespace {

/// A file whose extension does not say so is YAML or JSON if its first line has a bracket or a key in lower case.
bool is_polity_document(const TextFile& file) {
  const std::string extension = extension_of(file.name);
  if (extension == "yaml" || extension == "yml" || extension == "json") return true;
  const std::vector<Node> lines = names_in_lines(file);
  if (lines.empty()) return false;
  const std::string& first = lines.front().as_text();
  const std::size_t letters = first.find_first_not_of("abcdefghijklmnopqrstuvwxyz_");
  return first.starts_with('[') || first.starts_with('{') || (letters != std::string::npos && first[letters] == ':');
}

/// "The Meridian Concord" gives "meridian-concord". One of the book's polities keeps its own id.
std::string polity_id_for_name(const std::string& name, std::size_t number) {
  if (const auto in_the_book = Region().find_polity(name)) return in_the_book->text;
  const std::string id = slug(name);
  if (id.empty()) return formatted("polity-{}", number);
  return id.starts_with("the-") ? id.substr(4) : id;
}

/// Turns a bare name or a map into an entry of a sector file's `polities`.
Node as_polity_entry(const Node& item, std::size_t number) {
  if (item.is_list() || (item.is_null() && item.key().empty()))
    item.fail("a polity is a name, or keys such as 'name' and 'goal'");
  Node entry = item.is_map() ? item : Node::map();
  entry.origin() = item.origin();
  if (item.is_scalar() && !item.is_null()) entry.add("name", item);
  const auto text_at = [&](std::string_view key) {
    const Node* value = find_key(entry, key);
    return value != nullptr && !value->is_null() ? std::string(trimmed(value->as_text())) : "";
  };
  if (!text_at("id").empty()) return entry;
  if (item.key().empty() && text_at("name").empty()) item.fail("a polity needs a name or an id");
  entry.set("id", item.key().empty() ? polity_id_for_name(text_at("name"), number) : item.key());
  return entry;
}

/// The entries are read as a sector file with no systems, so that they get the same checks.
std::vector<NewPolity> polities_of_items(const std::vector<Node>& items, const Warn& warn) {
  std::vector<NewPolity> polities;
  Node entries = Node::list();
  for (const Node& item : items) {
    Node entry = as_polity_entry(item, polities.size() + 1);
    NewPolity& added = polities.emplace_back(NewPolity{.location = item.location()});
    if (const Node* capital = find_key(entry, "capital")) {
      if (!capital->is_null()) added.capital = trimmed(capital->as_text());
      added.location = capital->location();
      entry.erase(std::string(capital->key()));
    }
    entries.push(std::move(entry));
  }
  const Region region = region_from_node(Node::map({{"format", formatted("starlane-sector/{}", setting_version)},
                                                    {"polities", std::move(entries)},
                                                    {"systems", Node::list()}}));
  warn_of_mistyped_keys(region, Audience::gm, warn);
  for (std::size_t index = 0; index < polities.size(); ++index) polities[index].polity = region.polities[index];
  return polities;
}

/// Returns the polities that the file defines, and any others that hold its systems.
std::vector<NewPolity> polities_of_sector_file(const Node& document) {
  Region region = region_from_node(document);
  for (const System& system : region.systems) {
    if (system.polity) region.defined_polity(*system.polity);
  }
  std::vector<NewPolity> polities;
  for (Polity& polity : region.polities) {
    const std::optional<Hex> capital = std::exchange(polity.capital, std::nullopt);
    polities.push_back({polity, capital ? region.short_id_at(*capital) : "", {document.location().file, 0}});
  }
  return polities;
}

std::vector<NewPolity> polities_in_file(const TextFile& file, const Warn& warn) {
  const Node document = is_polity_document(file) ? read_document(file) : Node();
  if (document.is_scalar()) return polities_of_items(names_in_lines(file), warn);
  if (document.is_list()) return polities_of_items(document.items(), warn);
  if (find_key(document, "systems") != nullptr) return polities_of_sector_file(document);
  if (const Node* format = find_key(document, "format")) format_version(*format, "starlane-sector", imported_version);
  const Node* list = find_key(document, "polities");
  if (list == nullptr) document.fail("this needs to be a list of polities, or to have one under the key 'polities'");
  for (const Node& other : document.entries()) {
    if (&other != list && lower_case(other.key()) != "format")
      warn(at_location(other.location(),
                       formatted("--polities reads only 'polities', so '{}' is left out", other.key())));
  }
  return polities_of_items(list->is_map() ? list->entries() : list->items(), warn);
}

}  // namespace

std::vector<NewPolity> read_polity_list(const TextFile& file, const Warn& warn) {
  if (const std::string extension = extension_of(file.name); extension == "csv" || extension == "tsv")
    throw BadInput(file.at_line(0), "--polities reads YAML, JSON, or a text file with a name on each line");
  std::vector<NewPolity> polities = polities_in_file(file, warn);
  if (polities.empty()) throw BadInput(file.at_line(1), "there are no polities in this file");
  return polities;
}

}  // namespace starlane

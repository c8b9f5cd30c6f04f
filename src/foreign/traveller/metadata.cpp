#include "foreign/traveller/metadata.hpp"

#include <algorithm>
#include <pugixml.hpp>
#include <set>
#include <sstream>

#include "sector/region_builder.hpp"

namespace starlane {
namespace {

std::string text_in(pugi::xml_node element) { return joined(words_of(element.text().get())); }

std::optional<int> subsector_lettered(std::string_view letter) {
  const std::string capital = lower_case(trimmed(letter));
  return capital.size() == 1 && capital[0] >= 'a' && capital[0] <= 'p' ? std::optional(capital[0] - 'a') : std::nullopt;
}

std::optional<int> number_within(std::string_view text, int least, int most) {
  const auto number = parse_integer(trimmed(text));
  return number && *number >= least && *number <= most ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

/// `end` is "Start" or "End".
std::optional<Hex> end_of_route(pugi::xml_node route, const std::string& end) {
  const auto offset = [&](const char* axis) {
    return number_within(route.attribute((end + axis).c_str()).as_string("0"), -max_sectors, max_sectors);
  };
  const auto number = number_within(route.attribute(end.c_str()).value(), 0, 9999);
  const auto x = offset("OffsetX");
  const auto y = offset("OffsetY");
  if (!number || !x || !y) return std::nullopt;
  return Hex{(*number / 100) - 1 + (*x * sector_columns), (*number % 100) - 1 + (*y * sector_rows)};
}

void set_end_of_route(pugi::xml_node route, const std::string& end, Hex hex) {
  const SectorGrid plain;
  const Hex sector = plain.sector_position_of(hex);
  route.append_attribute(end.c_str()) =
      SectorGrid(GridKind::traveller).tail_within_sector(plain.within_sector(hex)).c_str();
  if (sector.column != 0) route.append_attribute((end + "OffsetX").c_str()) = sector.column;
  if (sector.row != 0) route.append_attribute((end + "OffsetY").c_str()) = sector.row;
}

/// A sector may have several lists of one kind.
std::vector<pugi::xml_node> listed_elements(pugi::xml_node sector, const std::string& name) {
  std::vector<pugi::xml_node> elements;
  // The iterator keeps a pointer to the name, which must therefore outlive the loop.
  const std::string list_name = name + 's';
  for (const pugi::xml_node list : sector.children(list_name.c_str())) {
    for (const pugi::xml_node element : list.children(name.c_str())) elements.push_back(element);
  }
  return elements;
}

pugi::xml_node child_or_new(pugi::xml_node parent, const std::string& name) {
  const pugi::xml_node child = parent.child(name.c_str());
  return child.empty() ? parent.append_child(name.c_str()) : child;
}

void set_text(pugi::xml_node element, const std::string& text) {
  // XML cannot hold control characters, even as entities.
  if (text_in(element) != text) element.text() = printable(text).c_str();
}

void set_listed_text(pugi::xml_node sector, const std::string& name, const char* key, const std::string& value,
                     const std::string& text) {
  for (const pugi::xml_node element : listed_elements(sector, name)) {
    if (element.attribute(key).value() == value) return set_text(element, text);
  }
  pugi::xml_node element = child_or_new(sector, name + 's').append_child(name.c_str());
  element.append_attribute(key) = printable(value).c_str();
  set_text(element, text);
}

void set_routes(pugi::xml_node sector, const std::vector<MetadataRoute>& routes,
                const std::function<bool(Hex)>& has_system) {
  std::set<std::pair<Hex, Hex>> wanted;
  for (const MetadataRoute& route : routes) wanted.insert(Route{route.from, route.to}.ends());
  std::set<std::pair<Hex, Hex>> written;
  for (const pugi::xml_node element : listed_elements(sector, "Route")) {
    const auto from = end_of_route(element, "Start");
    const auto to = end_of_route(element, "End");
    if (!from || !to) continue;
    const auto ends = Route{*from, *to}.ends();
    written.insert(ends);
    if (has_system(*from) && has_system(*to) && !wanted.contains(ends)) element.parent().remove_child(element);
  }
  for (const MetadataRoute& route : routes) {
    if (written.contains(Route{route.from, route.to}.ends())) continue;
    pugi::xml_node element = child_or_new(sector, "Routes").append_child("Route");
    set_end_of_route(element, "Start", route.from);
    set_end_of_route(element, "End", route.to);
    if (!route.type.empty()) element.append_attribute("Type") = route.type.c_str();
  }
}

pugi::xml_node parse_metadata(const TextFile& file, pugi::xml_document& document) {
  const pugi::xml_parse_result parsed = document.load_buffer(
      file.text.data(), file.text.size(), pugi::parse_default | pugi::parse_comments, pugi::encoding_utf8);
  if (parsed.status != pugi::status_ok) {
    throw BadInput(file.at_line(line_at(file.text, static_cast<std::size_t>(parsed.offset))),
                   formatted("this metadata is not sound XML: {}", lower_case(parsed.description())));
  }
  if (document.child("Sector").empty())
    throw BadInput(file.at_line(1), "this lies beside a Traveller file, but has no <Sector>; move it or rename it");
  return document.child("Sector");
}

}  // namespace

bool is_within_a_sector(Hex inner) { return SectorGrid().within_sector(inner) == inner; }

TravellerMetadata metadata_in_comments(const TextFile& file) {
  TravellerMetadata metadata;
  for (const std::string_view line : lines_of(file.text)) {
    const std::size_t colon = line.starts_with('#') ? line.find(':') : std::string_view::npos;
    if (colon == std::string_view::npos) continue;
    const std::string_view label = trimmed(line.substr(1, colon - 1));
    const std::string_view text = trimmed(line.substr(colon + 1));
    if (label == "Name" && metadata.name.empty()) metadata.name = text;
    const auto subsector =
        label.starts_with("Subsector ") ? subsector_lettered(label.substr(label.find(' '))) : std::nullopt;
    if (subsector && !text.empty()) metadata.subsector_names[*subsector] = text;
    if (const std::size_t second = text.find(':'); label == "Alleg" && second != std::string_view::npos)
      metadata.allegiances[std::string(text.substr(0, second))] = replaced(trimmed(text.substr(second + 1)), "\"", "");
  }
  return metadata;
}

void read_metadata_xml(const TextFile& file, TravellerMetadata& metadata, const Warn& warn) {
  pugi::xml_document document;
  const pugi::xml_node sector = parse_metadata(file, document);
  SourceLocation location = file.at_line(1);
  std::size_t counted_bytes = 0;
  // Elements of one kind come in order, so their lines can be counted on from the last.
  const auto location_of = [&](pugi::xml_node element) {
    const auto offset = static_cast<std::size_t>(element.offset_debug());
    if (offset < counted_bytes) std::tie(location.line, counted_bytes) = std::pair(1, 0);
    location.line += line_at(std::string_view(file.text).substr(counted_bytes), offset - counted_bytes) - 1;
    counted_bytes = offset;
    return location;
  };
  const auto take_text = [&](pugi::xml_node element, std::string& text) {
    std::string given = text_in(element);
    if (first_invalid_byte(given)) throw BadInput(location_of(element), "this name has an entity that is no character");
    if (!given.empty()) text = std::move(given);
  };
  take_text(sector.child("Name"), metadata.name);
  const auto x = number_within(sector.child_value("X"), -max_sector_offset, max_sector_offset);
  const auto y = number_within(sector.child_value("Y"), -max_sector_offset, max_sector_offset);
  if (x && y) metadata.position = Hex{*x, *y};
  for (const pugi::xml_node element : listed_elements(sector, "Subsector")) {
    if (const auto number = subsector_lettered(element.attribute("Index").value())) {
      take_text(element, metadata.subsector_names[*number]);
    } else {
      warn(at_location(location_of(element), "this subsector needs an Index from A to P, so it is left out"));
    }
  }
  std::erase_if(metadata.subsector_names, [](const auto& entry) { return entry.second.empty(); });
  for (const pugi::xml_node element : listed_elements(sector, "Allegiance"))
    take_text(element, metadata.allegiances[element.attribute("Code").value()]);
  for (const pugi::xml_node element : listed_elements(sector, "Route")) {
    const auto from = end_of_route(element, "Start");
    const auto to = end_of_route(element, "End");
    if (from && to) {
      metadata.routes.push_back({*from, *to, element.attribute("Type").value(), location_of(element)});
    } else {
      warn(at_location(location_of(element), "this route needs a Start and an End such as 0133, so it is left out"));
    }
  }
}

std::string metadata_xml(const TravellerMetadata& metadata, const std::string& original,
                         const std::function<bool(Hex)>& has_system) {
  pugi::xml_document document;
  const pugi::xml_node sector =
      original.empty() ? document.append_child("Sector") : parse_metadata({"traveller_metadata", original}, document);
  set_text(child_or_new(sector, "Name"), metadata.name);
  if (const auto position = metadata.position) {
    set_text(child_or_new(sector, "X"), std::to_string(position->column));
    set_text(child_or_new(sector, "Y"), std::to_string(position->row));
  }
  for (const auto& [number, name] : metadata.subsector_names)
    set_listed_text(sector, "Subsector", "Index", {subsector_letter(number)}, name);
  for (const auto& [code, name] : metadata.allegiances) set_listed_text(sector, "Allegiance", "Code", code, name);
  set_routes(sector, metadata.routes, has_system);
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace starlane

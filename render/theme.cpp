#include "render/theme.hpp"

#include <functional>

#include "core/builtin.hpp"
#include "document/read.hpp"

namespace starlane::render {
namespace {

constexpr std::string_view themes_folder = "render/themes/";
/// Labels keep this much room for a route, so a wider one would touch them.
constexpr double widest_line = 5;

using KeyReaders = std::vector<std::pair<std::string_view, std::function<void(const Node&)>>>;

void read_keys(const Node& map, const KeyReaders& readers) {
  for (const Node& entry : map.entries()) {
    const auto reader =
        std::ranges::find_if(readers, [&](const auto& each) { return slug(each.first) == slug(entry.key()); });
    if (reader == readers.end()) {
      Words known;
      for (const auto& each : readers) known.emplace_back(each.first);
      entry.fail(unknown_word("key", entry.key(), known));
    }
    reader->second(entry);
  }
}

Colour read_colour(const Node& node) {
  if (node.is_null()) node.fail("a colour needs quotes, as in \"#ffcc00\", because # starts a comment");
  if (lower_case(node.as_text()) == "none") return {};
  const auto colour = parse_colour(trimmed(node.as_text()));
  if (!colour) node.fail(formatted(R"('{}' is not a colour; write "#rrggbb", "#rrggbbaa" or none)", node.as_text()));
  return *colour;
}

auto colour_into(Colour& colour) {
  return [&colour](const Node& node) { colour = read_colour(node); };
}

auto number_into(double& number, double most) {
  return [&number, most](const Node& node) {
    number = node.as_real();
    const bool is_in_range = number >= 0 && number <= most;
    if (!is_in_range) node.fail(formatted("{} must be from 0 to {}", node.key(), most));
  };
}

auto pen_into(Pen& pen) {
  return [&pen](const Node& node) {
    read_keys(node, {{"colour", colour_into(pen.colour)},
                     {"width", number_into(pen.width, widest_line)},
                     {"dash", number_into(pen.dash, 100)},
                     {"gap", number_into(pen.gap, 100)}});
    if (pen.gap > 0 && pen.gap < 1) node.fail("gap must be 0, for a solid line, or at least 1");
  };
}

auto keys_into(KeyReaders readers) {
  return [all = std::move(readers)](const Node& node) { read_keys(node, all); };
}

void read_palette(const Node& node, std::vector<Colour>& palette) {
  if (node.items().empty()) node.fail("palette needs at least one colour");
  palette.clear();
  for (const Node& item : node.items()) palette.push_back(read_colour(item));
}

Theme changed_theme(Theme theme, const Node& document) {
  read_keys(document,
            {{"format", [](const Node& node) { format_version(node, "starlane-theme", 1); }},
             {"base", [](const Node& /*read before the rest*/) {}},
             {"colours", keys_into({{"background", colour_into(theme.background)},
                                    {"panel", colour_into(theme.panel)},
                                    {"ink", colour_into(theme.ink)},
                                    {"soft", colour_into(theme.soft)},
                                    {"faint", colour_into(theme.faint)},
                                    {"accent", colour_into(theme.accent)},
                                    {"good", colour_into(theme.good)},
                                    {"bad", colour_into(theme.bad)},
                                    {"warning", colour_into(theme.warning)},
                                    {"secret", colour_into(theme.secret)},
                                    {"journey", colour_into(theme.journey)},
                                    {"unexplored", colour_into(theme.unexplored)}})},
             {"features", keys_into({{"nebula", colour_into(theme.features[FeatureKind::nebula])},
                                     {"rift", colour_into(theme.features[FeatureKind::rift])},
                                     {"front", colour_into(theme.features[FeatureKind::front])},
                                     {"region", colour_into(theme.features[FeatureKind::region])},
                                     {"label", colour_into(theme.features[FeatureKind::label])}})},
             {"lines", keys_into({{"grid", pen_into(theme.grid)},
                                  {"subsector", pen_into(theme.subsector_border)},
                                  {"sector", pen_into(theme.sector_border)},
                                  {"primary", pen_into(theme.routes[Tier::primary])},
                                  {"secondary", pen_into(theme.routes[Tier::secondary])},
                                  {"tertiary", pen_into(theme.routes[Tier::tertiary])}})},
             {"resources", keys_into({{"trade_goods", colour_into(theme.resources[Resource::trade_goods])},
                                      {"industry", colour_into(theme.resources[Resource::industry])},
                                      {"raw_materials", colour_into(theme.resources[Resource::raw_materials])},
                                      {"biological", colour_into(theme.resources[Resource::biological])},
                                      {"strategic", colour_into(theme.resources[Resource::strategic])},
                                      {"cultural", colour_into(theme.resources[Resource::cultural])},
                                      {"exotic", colour_into(theme.resources[Resource::exotic])}})},
             {"palette", [&](const Node& node) { read_palette(node, theme.palette); }},
             {"territory_opacity", number_into(theme.territory_opacity, 1)},
             {"stars", number_into(theme.stars, 1)},
             {"glow", number_into(theme.glow, 1)},
             {"cartouche", [&](const Node& node) { theme.has_cartouche = node.as_bool(); }}});
  return theme;
}

std::string theme_path(std::string_view name, SourceLocation location = {}) {
  const Words names = theme_names();
  if (!has_word(names, lower_case(name))) throw BadInput(location, unknown_word("theme", name, names));
  return formatted("{}{}.yaml", themes_folder, lower_case(name));
}

}  // namespace

Colour Theme::colour_of(Tone tone) const {
  switch (tone) {
    case Tone::faint: return soft;
    case Tone::accent: return accent;
    case Tone::good: return good;
    case Tone::bad: return bad;
    case Tone::warning: return warning;
    default: return ink;
  }
}

Words theme_names() {
  Words names;
  for (const BuiltinFile& file : builtin_files_in(themes_folder)) {
    const std::string_view name = file.path.substr(themes_folder.size());
    names.emplace_back(name.substr(0, name.find('.')));
  }
  return names;
}

std::string_view theme_text(std::string_view name) { return builtin_file(theme_path(name)).text; }

Theme builtin_theme(std::string_view name) { return changed_theme({}, read_builtin(theme_path(name))); }

Theme read_theme(const TextFile& file) {
  const Node document = read_document(file);
  if (!document.is_map()) {
    throw BadInput(file.at_line(0), "this is not a theme; start from a copy: starlane map --show-theme dark");
  }
  const Node* base = document.find("base");
  const std::string path = base != nullptr ? theme_path(base->as_text(), base->location()) : theme_path("dark");
  return changed_theme(changed_theme({}, read_builtin(path)), document);
}

}  // namespace starlane::render

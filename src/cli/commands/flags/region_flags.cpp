#include "cli/commands/flags/region_flags.hpp"

#include <algorithm>

#include "cli/terminal.hpp"
#include "core/files.hpp"
#include "generators/name_list.hpp"
#include "sector/region_builder.hpp"

namespace starlane::cli {
namespace {

std::string requested_size(const Arguments& arguments) {
  return lower_case(
      replaced(arguments.text("size").value_or(arguments.has("subsector") ? "subsector" : "sector"), "×", "x"));
}

/// Two whole numbers with a sign between them: "3x2", "-1,0".
std::optional<Hex> requested_pair(std::string_view text, char sign) {
  const auto parts = split(text, sign);
  if (parts.size() != 2) return std::nullopt;
  const auto first = parse_integer(trimmed(parts[0]));
  const auto second = parse_integer(trimmed(parts[1]));
  const auto fits = [](auto number) { return number && *number > -1'000'000'000 && *number < 1'000'000'000; };
  if (!fits(first) || !fits(second)) return std::nullopt;
  return Hex{static_cast<int>(*first), static_cast<int>(*second)};
}

/// What --subsector says: "A,B", or "CAS-A,CAS-B".
struct RequestedSubsectors {
  std::string sector_code;
  std::string letters;
};

RequestedSubsectors requested_subsectors(const Arguments& arguments) {
  RequestedSubsectors wanted;
  const std::string typed = arguments.text("subsector").value_or("A");
  for (const std::string_view item : split(typed, ',')) {
    const std::size_t dash = item.rfind('-');
    wanted.letters += item.substr(dash + 1);
    if (dash == std::string_view::npos) continue;
    const std::string code = upper_case(trimmed(item.substr(0, dash)));
    if (!is_code(code) || code.size() < 2)
      throw BadInput(formatted("--subsector takes letters such as A,B, or CAS-C with a sector's code, not '{}'", item));
    if (!wanted.sector_code.empty() && wanted.sector_code != code)
      throw BadInput("--subsector adds to one sector at a time");
    wanted.sector_code = code;
  }
  return wanted;
}

void request_size(RegionRequest& request, const Arguments& arguments) {
  const std::string size = requested_size(arguments);
  if (arguments.has("subsector") && size != "subsector")
    throw BadInput(formatted("--subsector cannot go with --size {}", size));
  if (size == "sector" || size == "system") return;
  if (size == "subsector") {
    const std::string letters = requested_subsectors(arguments).letters;
    request.subsectors.reset();
    for (const char32_t letter : code_points(replaced(replaced(letters, ",", ""), " ", "")))
      request.subsectors.set(static_cast<std::size_t>(parse_subsector(utf8({&letter, 1}))));
    if (request.subsectors.none()) throw BadInput("--subsector takes letters from A to P");
    return;
  }
  const auto block = requested_pair(size, 'x');
  if (!block || block->column < 1 || block->row < 1) {
    throw BadInput(
        formatted("--size takes system, subsector, sector, or sectors across and down such as 3x2, not '{}'", size));
  }
  if (std::int64_t{block->column} * block->row > max_sectors) {
    throw BadInput(formatted("--size {} is too large: a file holds at most {} sectors", size, max_sectors));
  }
  request.width = block->column;
  request.height = block->row;
}

void request_names(RegionRequest& request, const std::string& typed) {
  if (has_word(name_style_names(), lower_case(typed))) {
    request.names = lower_case(typed);
    return;
  }
  auto names = names_given_as(typed);
  if (auto* list = std::get_if<Words>(&names)) {
    request.own_names = std::move(*list);
  } else {
    request.own_style = std::get<NameStyle>(std::move(names));
    request.names = "own";
  }
}

void request_polities(RegionRequest& request, const std::string& typed) {
  const auto rule = find_enum<PolityRule>(typed);
  request.polities = rule.value_or(PolityRule::territories);
  if (rule) return;
  if (parse_real(typed)) {
    request.invented_polities = number_within("--polities", typed, 1, max_polities);
  } else if (typed == "-" || typed.find_first_of("./") != std::string::npos || file_exists(typed)) {
    request.own_polities = read_polity_list(read_text_file(typed), warn);
  } else {
    throw BadInput(formatted("{}\n--polities also takes a number of polities to invent, or a file of your own",
                             unknown_word("--polities", typed, every_id<PolityRule>())));
  }
}

std::string requested_text(const Arguments& arguments, std::string_view flag) {
  return std::string(trimmed(arguments.text(flag).value_or("")));
}

Hex requested_corner(const Region& region, const Arguments& arguments) {
  if (const std::string code = requested_subsectors(arguments).sector_code; !code.empty()) {
    arguments.refuse({"at"}, "cannot go with a --subsector that names its sector");
    const Sector& sector = find_sector(region, code);
    return {sector.x, sector.y};
  }
  if (const auto at = arguments.text("at")) {
    const auto place = requested_pair(*at, ',');
    constexpr int furthest = max_sector_offset - max_sectors;
    if (place && std::abs(place->column) <= furthest && std::abs(place->row) <= furthest) return *place;
    throw BadInput(
        formatted("--at takes a sector's place, across and down, such as 1,0 or 0,-1, each within {}, not '{}'",
                  with_thousands(furthest), *at));
  }
  if (region.sectors.empty()) return {};
  return {std::ranges::min(region.sectors, {}, &Sector::x).x, std::ranges::min(region.sectors, {}, &Sector::y).y};
}

}  // namespace

std::variant<NameStyle, Words> names_given_as(const std::string& typed) {
  const Words styles = name_style_names();
  if (has_word(styles, lower_case(typed))) return builtin_name_style(lower_case(typed));
  if (typed != "-" && typed.find_first_of("./") == std::string::npos && !file_exists(typed))
    throw BadInput(unknown_word("name style or file", typed, styles));
  return read_names(read_text_file(typed));
}

bool wants_one_system(const Arguments& arguments) { return requested_size(arguments) == "system"; }

RegionRequest request_from(const Arguments& arguments, const std::string& seed, const Recipe& recipe) {
  RegionRequest request{.seed = seed,
                        .name = requested_text(arguments, "name"),
                        .code = requested_text(arguments, "code"),
                        .region_name = requested_text(arguments, "region"),
                        .density = arguments.choice<Density>("density").value_or(recipe.density),
                        .preset = arguments.choice<Preset>("preset").value_or(recipe.preset),
                        .polities = recipe.polities,
                        .names = recipe.names,
                        .has_lanes = arguments.has("lanes") || recipe.has_lanes,
                        .has_features = arguments.has("features") || recipe.has_features};
  if (arguments.has("code") && !is_code(request.code)) {
    throw BadInput(formatted("--code takes a few letters or digits, such as CAS, not '{}'", request.code));
  }
  request.code = upper_case(request.code);
  if (const std::string code = requested_subsectors(arguments).sector_code; !code.empty() && !arguments.has("extend")) {
    if (!request.code.empty() && request.code != code)
      throw BadInput("--code and --subsector give two different codes");
    request.code = code;
  }
  request_size(request, arguments);
  if (const auto names = arguments.text("names")) request_names(request, *names);
  if (const auto polities = arguments.text("polities")) request_polities(request, *polities);
  return request;
}

std::vector<RegionRequest> extensions_of(const Region& region, const Arguments& arguments, const std::string& seed) {
  std::vector<Hex> corners;
  if (arguments.has("at") || arguments.has("size") || arguments.has("subsector") || region.sectors.empty()) {
    corners.push_back(requested_corner(region, arguments));
  } else {
    for (const Sector& sector : region.sectors) {
      if (!sector.subsectors.all()) corners.push_back({sector.x, sector.y});
    }
    const Sector& easternmost = *std::ranges::max_element(region.sectors, {}, &Sector::x);
    if (corners.empty()) corners.push_back({easternmost.x + 1, easternmost.y});
  }
  // New polities are founded once, in the first sector, and the others carry on with them.
  Arguments remaining = arguments;
  std::vector<RegionRequest> requests;
  for (const Hex corner : corners) {
    RegionRequest& request =
        requests.emplace_back(request_from(remaining, seed, recipe_at(region, region.grid().first_hex_of(corner))));
    request.corner = corner;
    if (request.invented_polities > 0 || !request.own_polities.empty()) remaining.given["polities"] = {"territories"};
  }
  return requests;
}

}  // namespace starlane::cli

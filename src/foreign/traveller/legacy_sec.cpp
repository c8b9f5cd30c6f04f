#include "foreign/traveller/legacy_sec.hpp"

#include <algorithm>
#include <span>

#include "foreign/import_builder.hpp"
#include "sector/imported/uwp.hpp"

namespace starlane {
namespace {

/// Each is a view into its line, and so knows where it stands.
using LineWords = std::span<const std::string_view>;

constexpr std::size_t hex_digits = 4;

bool is_decimal(char letter) { return letter >= '0' && letter <= '9'; }
bool is_number(std::string_view word) { return std::ranges::all_of(word, is_decimal); }
bool ends_in_a_hex(std::string_view word) {
  return word.size() >= hex_digits && is_number(word.substr(word.size() - hex_digits));
}

bool starts_an_importance(std::string_view word) {
  return word.starts_with('{') && word.find_first_not_of("{}+-0123456789") == std::string_view::npos;
}

bool is_sec_comment(std::string_view line) { return line.find_first_of("#$@") == 0; }

std::vector<std::string_view> words_in_line(std::string_view line) {
  std::vector<std::string_view> words;
  for (line = trimmed(line); !line.empty(); line = trimmed(line.substr(words.back().size()))) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    words.push_back(word.substr(0, word.find("\u00A0")));
  }
  return words;
}

std::string text_of_words(LineWords words) {
  return words.empty() ? "" : std::string(&words.front().front(), &words.back().back() + 1);
}

/// The index of the UWP, which follows the hex unless the line starts with that.
std::optional<std::size_t> find_uwp(LineWords words) {
  for (std::size_t index = 1; index < words.size(); ++index) {
    const bool has_hex = ends_in_a_hex(words[index - 1]) || (words[0].size() == hex_digits && is_number(words[0]));
    if (has_hex && parse_uwp(words[index])) return index;
  }
  return std::nullopt;
}

/// Titles and credits are common, so only a line with something like a UWP in it, or after its hex, is worth a warning.
bool looks_like_a_world(LineWords words) {
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string_view word = words[index];
    const auto digits = std::ranges::count_if(word, is_decimal);
    const bool follows_a_hex = index > 0 && ends_in_a_hex(words[index - 1]);
    const bool is_cut_short = index + 1 == words.size() && word.size() == hex_digits &&
                              std::holds_alternative<Hex>(read_hex_cell(word, SectorGrid(GridKind::traveller)));
    if (is_cut_short || (!is_decimal(word.front()) && word.size() >= 7 && word.size() <= 14 && digits >= 4) ||
        (follows_a_hex && word.size() >= 3 && digits >= 2 && (!is_decimal(word.front()) || word.size() >= 7)))
      return true;
  }
  return false;
}

/// Reads the PBG and the allegiance if they start here, even when they and the zone are run together, as in R456Im.
bool read_ending(LineWords words, TravellerWorld& world) {
  std::string_view word = words.front();
  const std::string_view zone = word.substr(0, word.size() == 4 || word.size() == 6 ? 1 : 0);
  word.remove_prefix(zone.size());
  const auto is_count = [](char one) {
    return is_decimal(one) || (one >= 'A' && one <= 'F') || one == 'X' || one == '?';
  };
  if ((word.size() != 3 && word.size() != 5) || zone.find_first_not_of("GARBFU") != std::string_view::npos ||
      !std::ranges::all_of(word.substr(0, 3), is_count) || (word[0] >= 'A' && word[0] <= 'F'))
    return false;
  std::string_view allegiance = word.substr(3);
  words = words.subspan(1);
  if (allegiance.empty() && !words.empty()) {
    allegiance = words.front();
    if ((allegiance.size() != 2 && allegiance.size() != 4) || is_number(allegiance)) return false;
    words = words.subspan(1);
  }
  world.fields[TravellerField::zone] = zone;
  world.fields[TravellerField::pbg] = word.substr(0, 3);
  world.fields[TravellerField::allegiance] = allegiance;
  world.fields[TravellerField::stars] = text_of_words(words);
  return true;
}

/// Reads what follows the UWP, which is the first of the words. Returns false if there is more, but no PBG.
bool read_after_uwp(LineWords words, TravellerWorld& world) {
  // A base and a zone are both one letter, and only the base stands close to the UWP.
  constexpr std::ptrdiff_t widest_gap = 4;
  const char* uwp_end = words.front().data() + words.front().size();
  words = words.subspan(1);
  if (words.empty()) return true;
  std::size_t end = 0;
  while (end < words.size() && !read_ending(words.subspan(end), world)) ++end;
  LineWords middle = words.first(end);
  if (!middle.empty() && middle.front().data() - uwp_end <= widest_gap &&
      (middle.front().size() == 1 || (middle.front().size() == 2 && middle.front().data() - uwp_end <= 2 &&
                                      middle.front().find_first_not_of("CDEKMNRSTVW") == std::string_view::npos))) {
    world.fields[TravellerField::bases] = middle.front();
    middle = middle.subspan(1);
  }
  if (end < words.size() && !middle.empty() && middle.back().size() == 1 && world[TravellerField::zone].empty()) {
    world.fields[TravellerField::zone] = middle.back();
    middle = middle.first(middle.size() - 1);
  }
  world.fields[TravellerField::remarks] = text_of_words(middle);
  return end < words.size();
}

/// Old files mark a name with + or a full stop, and put the hex or a full stop where there is no name.
void set_legacy_name(WorldRow& row, std::string_view written) {
  std::string_view name = written;
  if (name.ends_with('+') || name.ends_with('.')) name.remove_suffix(1);
  row.name = name == row.hex ? "" : trimmed(name);
  if (row.name != written) row.world.fields[TravellerField::name] = written;
}

}  // namespace

bool is_legacy_world(std::string_view line) { return !is_sec_comment(line) && find_uwp(words_in_line(line)); }

std::vector<WorldRow> read_legacy_sec(const TextFile& file, const Warn& warn) {
  std::vector<WorldRow> rows;
  SourceLocation location = file.at_line(0);
  for (const std::string_view line : lines_of(file.text)) {
    ++location.line;
    if (is_sec_comment(line)) continue;
    const std::vector<std::string_view> all = words_in_line(line);
    const LineWords words = all;
    const auto uwp = find_uwp(words);
    if (!uwp) {
      if (looks_like_a_world(words))
        warn_of_lost_line(warn, location, "this line has no hex followed by a UWP, as in 0133 B564500-B");
      continue;
    }
    // Only the newer format has an importance in braces, and its other columns would be misread here.
    if (std::ranges::any_of(words.subspan(*uwp), starts_an_importance))
      throw BadInput(location,
                     "this world is in T5 columns, which need a header with Hex and UWP above the first world");
    WorldRow& row = rows.emplace_back(WorldRow{location});

    const std::string opening = text_of_words(words.first(*uwp));
    const bool is_hex_last = ends_in_a_hex(opening);
    const std::size_t name_length = opening.size() - hex_digits;
    row.hex = opening.substr(is_hex_last ? name_length : 0, hex_digits);
    set_legacy_name(row, trimmed(std::string_view(opening).substr(is_hex_last ? 0 : hex_digits, name_length)));
    row.world.fields[TravellerField::uwp] = words[*uwp];
    if (!read_after_uwp(words.subspan(*uwp), row.world))
      warn(at_location(location, "this line has no PBG and allegiance, such as 503 Im, so its end is kept as remarks"));
  }
  return rows;
}

}  // namespace starlane

#include "generators/detail/place_names.hpp"

#include <algorithm>

#include "document/read.hpp"
#include "generators/detail/phrasebook.hpp"

namespace starlane::system_detail {
namespace {

/// A GM could give a system every name there is, so the search for a free one has to end.
constexpr int most_tries_for_a_place = 8;

std::string_view name_pattern_of(SiteKind kind) {
  if (kind == SiteKind::surface) return "settlement";
  if (is_habitat(kind)) return "habitat";
  if (is_station(kind)) return "station";
  return kind == SiteKind::modular_installation || kind == SiteKind::underground_base ? "colony" : "city";
}

}  // namespace

const Node& name_words() {
  static const Node file = read_builtin("tables/system-detail/prose/names.yaml");
  return file;
}

PlaceNames::PlaceNames(Seed seed, NameViews system_names) : worlds_(seed), system_names_(std::move(system_names)) {
  for (const std::string_view name : system_names_) may_be_taken_[rough_key_of(name)] = true;
}

std::size_t PlaceNames::rough_key_of(std::string_view name) {
  if (name.empty()) return 0;
  // The low five bits of a letter are the same in both cases.
  const auto bits_of = [](char letter) { return static_cast<std::size_t>(letter) % 32; };
  return (name.size() % 8 * 32 + bits_of(name.front())) * 32 + bits_of(name.back());
}

bool PlaceNames::is_a_system(const std::string& name) const {
  // Made-up names are plain ASCII, so this need not be as thorough, or as slow, as `folded`.
  const auto same_letter = [](char one, char other) { return (one | ' ') == (other | ' '); };
  return may_be_taken_[rough_key_of(name)] && std::ranges::any_of(system_names_, [&](std::string_view taken) {
           return std::ranges::equal(taken, name, same_letter);
         });
}

std::string PlaceNames::world() {
  static const Words stems = words_of(name_words()["world_stems"].as_text());
  static const Words endings = words_of(name_words()["world_endings"].as_text());
  Random random(worlds_.with(worlds_named_++));
  // No two worlds of a system start alike, unless it has so many that most stems are gone.
  const std::string* stem = &random.one_of(stems);
  for (int tries = 0; tries < most_tries_for_a_place && used_.contains(*stem); ++tries) stem = &random.one_of(stems);
  used_.insert(*stem);
  for (int tries = 0;; ++tries) {
    std::string name = *stem + random.one_of(endings);
    const bool is_taken = tries < most_tries_for_a_place && is_a_system(name);
    if (!is_taken && used_.insert(name).second) return name;
  }
}

std::string PlaceNames::site(SiteKind kind, Seed seed) {
  std::string name = from_pattern(name_pattern_of(kind), seed);
  for (int tries = 0; tries < 2 && is_a_system(name); ++tries)
    name = from_pattern(name_pattern_of(kind), seed.with(tries));
  return name;
}

std::string PlaceNames::from_pattern(std::string_view pattern, Seed seed) {
  static const Node& file = name_words();
  static const auto patterns = [] {
    std::map<std::string, Template, std::less<>> parsed;
    for (const Node& entry : file["patterns"].entries()) parsed[entry.key()] = parse_prose(entry.as_text());
    return parsed;
  }();
  Random random(seed);
  const auto unused_word = [&](std::string_view list) {
    while (true) {
      const std::string& word = random.one_of(file[formatted("{}s", list)].items()).as_text();
      if (used_.insert(word).second) return word;
    }
  };
  return fill_in(patterns.find(pattern)->second, random, unused_word);
}

}  // namespace starlane::system_detail

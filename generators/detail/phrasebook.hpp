#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "document/node.hpp"
#include "sector/profile.hpp"

// tables/system-detail/prose/README.md describes the files that this reads.

namespace starlane::system_detail {

/// What may be said of a system: each fact, with the words that can stand for it.
struct Facts {
  Profile profile;
  std::map<std::string, Words, std::less<>> known;

  void add(std::string_view fact, std::string words = {}) { known[std::string(fact)].push_back(std::move(words)); }
  bool has(std::string_view fact) const { return known.contains(fact); }
};

/// An entry with its blanks filled, by key. A key that it lacks is empty.
using Passage = std::map<std::string, std::string, std::less<>>;

/// Picks one of each `[a|b]`, and puts `words_for(name)` in place of each `{name}`, as it stands.
std::string fill_in(std::string_view pattern, Random& random,
                    const std::function<std::string(std::string_view)>& words_for);

/// What decides among the entries that fit.
struct Lots {
  /// The same for a whole sector.
  Seed sector;
  /// The hex's place in id order.
  int position = 0;

  Lots with(std::string_view label) const { return {sector.with(label), position}; }
};

/// One file of prose.
class Phrasebook {
 public:
  /// "hooks" is tables/system-detail/prose/hooks.yaml.
  explicit Phrasebook(std::string_view name);

  /// Up to `count` different entries that fit the facts.
  std::vector<Passage> pick(const Facts& facts, Lots lots, int count) const;
  /// Empty if none fits.
  Passage pick(const Facts& facts, Lots lots) const;

  std::size_t size() const { return entries_.size(); }
  bool fits(std::size_t entry, const Facts& facts) const;

 private:
  struct Entry {
    std::vector<std::pair<Field, std::string>> codes;
    Words needs;
    Words shuns;
    int weight = 0;
    std::vector<std::pair<std::string, std::string>> patterns;

    explicit Entry(const Node& node);
    void read_conditions(const Node& when);
    void read_pattern(const Node& pattern);
    Passage filled(const Facts& facts, Random& random) const;
  };

  std::vector<Entry> entries_;
};

}  // namespace starlane::system_detail

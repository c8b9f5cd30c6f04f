#pragma once

#include <bitset>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "document/node.hpp"
#include "oracle/template.hpp"
#include "sector/profile.hpp"

// tables/system-detail/prose/README.md describes the files that this reads.

namespace starlane::system_detail {

/// The facts that prose may rely on, each with the words that can replace its `{name}`.
struct Facts {
  /// Names are looked up very often, and their lengths or first letters nearly always tell them apart.
  struct QuickOrder {
    using is_transparent = void;  // NOLINT(readability-identifier-naming): the standard library looks for this name.
    bool operator()(std::string_view one, std::string_view other) const {
      if (one.size() != other.size() || one.empty()) return one.size() < other.size();
      return one.front() != other.front() ? one.front() < other.front() : one < other;
    }
  };

  Profile profile;
  std::map<std::string, Words, QuickOrder> known;

  void add(std::string_view fact, std::string words = {}) { known[std::string(fact)].push_back(std::move(words)); }
  bool has(std::string_view fact) const { return known.contains(fact); }
};

/// The texts of one entry, by key, with their placeholders filled.
using Passage = std::map<std::string, std::string, std::less<>>;

/// Makes each choice of the pattern, and replaces each variable with `words_for(name)`.
std::string fill_in(const Template& pattern, Random& random,
                    const std::function<std::string(std::string_view)>& words_for);

/// The random input that chooses among the entries that fit.
struct PickSeed {
  Seed sector;
  /// The hex's index in id order.
  int position = 0;

  PickSeed with(std::string_view label) const { return {sector.with(label), position}; }
};

/// A system that wants an entry of its own. Its facts are only those that it is sure, or nearly sure, to have.
struct Claim {
  int position = 0;
  Facts facts;
};

/// For each entry of a phrasebook, the position of the system that it is reserved for, if any. It may be empty.
using Reservations = std::vector<std::optional<int>>;

/// A list of prose entries.
class Phrasebook {
 public:
  /// "hooks" is tables/system-detail/prose/hooks.yaml.
  explicit Phrasebook(std::string_view name) : Phrasebook(from_list(prose_file(name))) {}
  /// An item that is only text is an entry with the one key `text`.
  static Phrasebook from_list(const Node& list);

  /// Gives each claim one entry that fits it, while there are any. An entry that needs more than any claim is sure of
  /// goes to a system where it might fit.
  Reservations reserve(const std::vector<Claim>& claims, Seed sector) const;

  /// Picks up to `count` different entries that fit the facts: the system's own first, and another system's last.
  std::vector<Passage> pick(const Facts& facts, PickSeed pick_seed, int count, const Reservations& reserved = {}) const;
  /// Returns an empty passage if no entry fits.
  Passage pick(const Facts& facts, PickSeed pick_seed, const Reservations& reserved = {}) const;

  /// Picks an entry that fits and is not `used`, and marks it. Once all that fit are used, they may be picked again.
  Passage draw(const Facts& facts, Random& random, std::vector<bool>& used) const;
  /// Returns the entry whose key `id` has this text, or an empty passage if there is none or it does not fit.
  Passage with_id(std::string_view id, const Facts& facts, Random& random) const;
  void mark_used(std::string_view id, std::vector<bool>& used) const;

  std::size_t size() const { return entries_.size(); }
  bool fits(std::size_t entry, const Facts& facts) const { return entries_[entry].fits(terms_of(facts)); }

 private:
  /// Sets of bits make it quick to test every entry against every system of a subsector.
  struct Terms {
    /// A bit for each of `fact_names_`.
    std::bitset<128> facts;
    /// A bit for each character of each field.
    std::bitset<128> codes;
    /// The bits of the fields that are not known.
    std::bitset<128> unknown_codes;
  };

  struct Entry {
    std::bitset<128> needs;
    std::bitset<128> excludes;
    /// The fields that it asks about, and those of their characters that it does not accept.
    std::bitset<128> asked_codes;
    std::bitset<128> refused_codes;
    int weight = 0;
    std::vector<std::pair<std::string, std::string>> patterns;

    bool suits_profile(const Terms& terms) const { return (terms.codes & refused_codes).none(); }
    bool fits(const Terms& terms) const;
    bool has_id(std::string_view id) const;
    Passage filled(const Facts& facts, Random& random) const;
  };

  Phrasebook() = default;
  static Node prose_file(std::string_view name);

  std::size_t bit_of(std::string_view fact);
  void read_conditions(Entry& entry, const Node& when);
  void read_pattern(Entry& entry, std::string_view key, std::string_view text);
  Terms terms_of(const Facts& facts) const;
  std::uint64_t priority_of(std::size_t entry, PickSeed pick_seed) const;

  Words fact_names_;
  std::vector<Entry> entries_;
};

}  // namespace starlane::system_detail

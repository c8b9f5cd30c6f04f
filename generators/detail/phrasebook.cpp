#include "generators/detail/phrasebook.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "document/read.hpp"

namespace starlane::system_detail {
namespace {

constexpr int plain_weight = 3;
constexpr int weight_of_a_condition = 2;

constexpr std::size_t bits_of_a_field = 8;

std::size_t code_bit(Field field, std::size_t value) {
  return (static_cast<std::size_t>(field) * bits_of_a_field) + value;
}

/// A pattern is parsed when it is first picked, since one command uses either very few or each many times.
const Template& parsed_pattern(const std::string& pattern) {
  thread_local std::unordered_map<std::string, Template> parsed;
  const auto found = parsed.find(pattern);
  return found != parsed.end() ? found->second : parsed.emplace(pattern, parse_prose(pattern)).first->second;
}

}  // namespace

std::string fill_in(const Template& pattern, Random& random,
                    const std::function<std::string(std::string_view)>& words_for) {
  std::string text;
  const auto choose = [&](std::size_t count) { return random.below(count); };
  expand(pattern, text, choose, [&](const TemplatePiece& variable) { return words_for(variable.target); });
  return text;
}

Node Phrasebook::prose_file(std::string_view name) {
  return read_builtin(formatted("tables/system-detail/prose/{}.yaml", name));
}

Phrasebook Phrasebook::from_list(const Node& list) {
  Phrasebook book;
  book.entries_.reserve(list.items().size());
  for (const Node& node : list.items()) {
    Entry entry{.weight = plain_weight};
    if (node.is_scalar()) book.read_pattern(entry, "text", node.as_text());
    for (const Node& value : node.children()) {
      if (value.key() == "when") {
        book.read_conditions(entry, value);
      } else if (value.key() != "weight") {
        book.read_pattern(entry, value.key(), value.as_text());
      }
    }
    if (const Node* given = node.is_map() ? node.find("weight") : nullptr) entry.weight = given->as_int();
    book.entries_.push_back(std::move(entry));
  }
  return book;
}

std::size_t Phrasebook::bit_of(std::string_view fact) {
  const auto bit = static_cast<std::size_t>(std::ranges::find(fact_names_, fact) - fact_names_.begin());
  if (bit == fact_names_.size()) fact_names_.emplace_back(fact);
  return bit;
}

void Phrasebook::read_conditions(Entry& entry, const Node& when) {
  for (const std::string& term : words_of(when.as_text())) {
    const auto sides = split(term, '=');
    if (sides.size() == 2) {
      const auto field = parse_enum<Field>(sides[0], "field", when.location());
      const std::string_view codes = codes_of(field);
      for (std::size_t value = 0; value < codes.size(); ++value) {
        entry.asked_codes.set(code_bit(field, value));
        entry.refused_codes.set(code_bit(field, value), sides[1].find(codes[value]) == std::string_view::npos);
      }
    } else if (term.front() == '!') {
      entry.excludes.set(bit_of(term.substr(1)));
    } else {
      entry.needs.set(bit_of(term));
    }
    entry.weight += weight_of_a_condition;
  }
}

void Phrasebook::read_pattern(Entry& entry, std::string_view key, std::string_view text) {
  // Few entries are ever picked, so the variables are found without parsing the pattern.
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
    const std::string_view name = text.substr(open + 1, text.find('}', open) - open - 1);
    const auto is_own = [&](const auto& earlier) { return earlier.first == name; };
    if (std::ranges::none_of(entry.patterns, is_own)) entry.needs.set(bit_of(name));
  }
  entry.patterns.emplace_back(key, text);
}

Phrasebook::Terms Phrasebook::terms_of(const Facts& facts) const {
  Terms terms;
  for (std::size_t bit = 0; bit < fact_names_.size(); ++bit) terms.facts.set(bit, facts.has(fact_names_[bit]));
  for (const Field field : every<Field>()) {
    (facts.profile.knows(field) ? terms.codes : terms.unknown_codes)
        .set(code_bit(field, value_of(facts.profile, field)));
  }
  return terms;
}

bool Phrasebook::Entry::fits(const Terms& terms) const {
  return suits_profile(terms) && (terms.unknown_codes & asked_codes).none() && (terms.facts & needs) == needs &&
         (terms.facts & excludes).none();
}

bool Phrasebook::Entry::has_id(std::string_view id) const {
  return std::ranges::any_of(patterns, [&](const auto& keyed) { return keyed.first == "id" && keyed.second == id; });
}

Passage Phrasebook::Entry::filled(const Facts& facts, Random& random) const {
  // The passage also keeps the words chosen for each fact, so that {rock} is the same rock throughout.
  Passage passage;
  const auto words_for = [&](std::string_view name) {
    auto found = passage.find(name);
    if (found == passage.end()) found = passage.emplace(name, random.one_of(facts.known.find(name)->second)).first;
    return found->second;
  };
  for (const auto& [key, pattern] : patterns) {
    std::string text = fill_in(parsed_pattern(pattern), random, words_for);
    passage[key] = std::move(text);
  }
  return passage;
}

/// The lowest priority wins. It advances by a fixed step from hex to hex, modulo `range`. No step is near a simple
/// fraction of the range, so an entry that has just won will not win again for many hexes, as it might with dice.
std::uint64_t Phrasebook::priority_of(std::size_t entry, PickSeed pick_seed) const {
  constexpr std::uint64_t range = 1'000'000;
  static constexpr std::array<std::uint64_t, 11> steps{618'034, 414'214, 732'051, 302'776, 276'393, 419'821,
                                                       633'975, 216'542, 783'612, 559'017, 177'998};
  const std::uint64_t start = pick_seed.sector.with(static_cast<std::int64_t>(entry)).bits() % range;
  const std::uint64_t step = steps[entry % steps.size()];
  return (start + (step * static_cast<std::uint64_t>(pick_seed.position))) % range /
         static_cast<std::uint64_t>(entries_[entry].weight);
}

Reservations Phrasebook::reserve(const std::vector<Claim>& claims, Seed sector) const {
  struct Claimant {
    PickSeed pick_seed;
    Terms terms;
    std::vector<std::size_t> fitting;
    bool is_served = false;
  };
  std::vector<Claimant> claimants;
  std::vector<int> wanted_by(entries_.size());
  for (const Claim& claim : claims) {
    Claimant claimant{{sector, claim.position}, terms_of(claim.facts)};
    for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
      if (!entries_[entry].fits(claimant.terms)) continue;
      claimant.fitting.push_back(entry);
      ++wanted_by[entry];
    }
    claimants.push_back(std::move(claimant));
  }

  // The systems with the least choice go first, so that the others do not take all that they could use.
  std::ranges::stable_sort(claimants, {}, [](const Claimant& one) { return one.fitting.size(); });
  Reservations reserved(entries_.size());
  for (Claimant& one : claimants) {
    std::erase_if(one.fitting, [&](std::size_t entry) { return reserved[entry].has_value(); });
    one.is_served = !one.fitting.empty();
    if (!one.is_served) continue;
    const auto priority = [&](std::size_t entry) { return priority_of(entry, one.pick_seed); };
    reserved[std::ranges::min(one.fitting, {}, priority)] = one.pick_seed.position;
  }

  for (std::size_t entry = 0; entry < entries_.size() && !claimants.empty(); ++entry) {
    if (wanted_by[entry] > 0) continue;
    const auto rank = [&](const Claimant& one) {
      const bool suits = entries_[entry].suits_profile(one.terms);
      return std::tuple(!suits, one.is_served, suits ? priority_of(entry, one.pick_seed) : 0);
    };
    const Claimant& best = *std::ranges::min_element(claimants, {}, rank);
    if (entries_[entry].suits_profile(best.terms)) reserved[entry] = best.pick_seed.position;
  }
  return reserved;
}

std::vector<Passage> Phrasebook::pick(const Facts& facts, PickSeed pick_seed, int count,
                                      const Reservations& reserved) const {
  enum class Holder { this_system, nobody, another_system };
  const auto holder_of = [&](std::size_t entry) {
    if (reserved.empty() || !reserved[entry]) return Holder::nobody;
    return reserved[entry] == pick_seed.position ? Holder::this_system : Holder::another_system;
  };
  // Priorities are independent. So when the GM changes a field or hides a neighbour, an entry that stops fitting
  // changes the result only if it had won.
  const Terms terms = terms_of(facts);
  std::vector<std::tuple<Holder, std::uint64_t, std::size_t>> drawn;
  for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
    if (entries_[entry].fits(terms)) drawn.emplace_back(holder_of(entry), priority_of(entry, pick_seed), entry);
  }
  std::ranges::sort(drawn);
  drawn.resize(std::min(drawn.size(), static_cast<std::size_t>(count)));

  Random random(pick_seed.sector.with("words").with(pick_seed.position));
  std::vector<Passage> passages;
  for (const auto& [holder, priority, entry] : drawn) passages.push_back(entries_[entry].filled(facts, random));
  return passages;
}

Passage Phrasebook::pick(const Facts& facts, PickSeed pick_seed, const Reservations& reserved) const {
  std::vector<Passage> passages = pick(facts, pick_seed, 1, reserved);
  return passages.empty() ? Passage{} : std::move(passages.front());
}

Passage Phrasebook::draw(const Facts& facts, Random& random, std::vector<bool>& used) const {
  used.resize(entries_.size());
  const Terms terms = terms_of(facts);
  std::vector<std::size_t> fitting;
  for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
    if (entries_[entry].fits(terms)) fitting.push_back(entry);
  }
  if (fitting.empty()) return {};
  const bool is_spent = std::ranges::all_of(fitting, [&](std::size_t entry) -> bool { return used[entry]; });
  std::vector<std::size_t> weighted;
  for (const std::size_t entry : fitting) {
    if (is_spent) used[entry] = false;
    if (!used[entry]) weighted.insert(weighted.end(), static_cast<std::size_t>(entries_[entry].weight), entry);
  }
  const std::size_t chosen = random.one_of(weighted);
  used[chosen] = true;
  return entries_[chosen].filled(facts, random);
}

Passage Phrasebook::with_id(std::string_view id, const Facts& facts, Random& random) const {
  for (const Entry& entry : entries_) {
    if (entry.has_id(id) && entry.fits(terms_of(facts))) return entry.filled(facts, random);
  }
  return {};
}

void Phrasebook::mark_used(std::string_view id, std::vector<bool>& used) const {
  used.resize(entries_.size());
  const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.has_id(id); });
  if (found == entries_.end()) return;
  const auto entry = static_cast<std::size_t>(found - entries_.begin());
  // An entry comes up again only when all that fit have been used.
  if (used[entry]) used.assign(used.size(), false);
  used[entry] = true;
}

}  // namespace starlane::system_detail

#include "cli/play/verb_flags.hpp"

#include <algorithm>

#include "cli/oracle/consultation.hpp"
#include "cli/play/new_campaign.hpp"

namespace starlane::cli {
namespace {

/// A flag, and the verbs that heed it.
struct VerbFlag {
  Flag flag;
  Words verbs;
};

/// Verbs may share a flag's name, each with a meaning of its own.
const std::vector<VerbFlag>& flags_with_verbs() {
  static const std::vector<VerbFlag> merged = [] {
    std::vector<VerbFlag> all;
    for (const auto& [verb, own] :
         {std::pair{"new", new_campaign_flags()}, {"roll", roll_flags()}, {"ask", ask_flags()}}) {
      for (const Flag& flag : flags({own, {seed_flag()}})) {
        const auto shared = std::ranges::find(all, flag.name, [](const VerbFlag& other) { return other.flag.name; });
        if (shared == all.end()) {
          all.push_back({flag, {verb}});
          continue;
        }
        shared->verbs.emplace_back(verb);
        if (shared->flag.help != flag.help) shared->flag.help += ". " + flag.help;
      }
    }
    return all;
  }();
  return merged;
}

}  // namespace

std::vector<Flag> verb_flags() {
  std::vector<Flag> labelled;
  for (const auto& [flag, verbs] : flags_with_verbs()) {
    labelled.push_back(flag);
    labelled.back().help = formatted("[{}] {}", joined(verbs, ", "), flag.help);
  }
  return labelled;
}

void refuse_flags_of_other_verbs(std::string_view verb, const Arguments& arguments) {
  for (const auto& [flag, verbs] : flags_with_verbs()) {
    if (arguments.has(flag.name) && std::ranges::count(verbs, verb) == 0)
      arguments.refuse({flag.name}, formatted("goes only with {}, not with {}", listed(verbs, "or"), verb));
  }
}

}  // namespace starlane::cli

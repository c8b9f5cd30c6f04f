#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/five_parsecs/state/state.hpp"

namespace starlane::five_parsecs {

/// A `key=value` that the player typed after a name.
struct Detail {
  std::string key;
  std::string value;
};

struct NameAndDetails {
  std::string name;
  std::vector<Detail> details;
};

/// Reads "Flare Gun range=6 traits=Loud and bright". A value runs until the next key.
NameAndDetails parse_details(std::string_view text);

/// Reads "Kaya Orr engineer captain savvy=1 class=Dock worker". The name may be missing. If `member` has a name
/// already, the words only change its details.
Member parse_member(std::string_view text, Member member = {});
/// The words in lower case that end a name with capitals, which were probably not meant as part of it.
std::string stray_words_in(std::string_view name);
/// Like `parse_member`, but at the quick pace it refuses a name that ends in stray words.
Member parse_recruit(const State& state, std::string_view text);

/// Adds the details to the weapon. One that no weapon has is bad input.
Weapon with_details(Weapon weapon, const std::vector<Detail>& details);
/// Gives "range 6, shots 1".
std::string describe(const Weapon& weapon);

}  // namespace starlane::five_parsecs

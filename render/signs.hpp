#pragma once

#include "sector/profile.hpp"

// What a map picks out of a profile, whether it is drawn or typed.

namespace starlane::render {

/// Open war, or collapse.
inline bool is_at_war(const Profile& profile) { return profile.knows(Field::tn) && profile.tension >= 4; }
/// Extreme or lethal.
inline bool is_hazardous(const Profile& profile) { return profile.knows(Field::hz) && profile.hazard >= 4; }
inline bool is_chokepoint(const Profile& profile) {
  return profile.knows(Field::nr) && profile.role == NetworkRole::chokepoint;
}

}  // namespace starlane::render

#pragma once

#include "engine/game.hpp"

namespace starlane::test {

/// A game just large enough to use all of the engine. `bet` rolls a die, asks for a stake, and pays it on a second die
/// that beats the first; then a step of the rules takes 1 credit of rent. `sides` stands for a rule that may change.
Game wager_game(int sides = 6);

}  // namespace starlane::test

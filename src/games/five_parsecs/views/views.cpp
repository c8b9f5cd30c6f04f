#include "games/five_parsecs/views/views.hpp"

#include <array>

#include "engine/named_view.hpp"

namespace starlane::five_parsecs {
namespace {

constexpr auto named_views = std::to_array<NamedView<State, Setting>>({
    {"status", "", "The campaign at a glance", status_view},
    {"roster", "", "The roster sheet, to read or print", roster_view},
    {"worlds", "", "Worlds visited, with their Patrons and Rivals", worlds_view},
    {"steps", "", "The steps of the turn, and where you are in it", steps_view},
    {"tables", "", "The book's tables, and which you have entered", tables_view},
    {"effects", "", "The words that record a result", effects_view},
});

}  // namespace

std::vector<Verb> view_verbs() { return verbs_of_views(named_views); }

Report show_view(const Words& words, const State& state, const Setting& setting) {
  return show_named_view(named_views, words, state, setting);
}

}  // namespace starlane::five_parsecs

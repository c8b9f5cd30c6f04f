#pragma once

#include <map>

#include "cli/play/full_screen/recent_events.hpp"
#include "cli/play/full_screen/text_field.hpp"
#include "engine/dashboard.hpp"

namespace starlane::cli {

struct KeyHint {
  std::string key;
  std::string meaning;
};

/// What takes the foot of the screen while the player is told or asked something.
struct Dialogue {
  Page page;
  /// With none, the usual keys are shown.
  std::vector<KeyHint> keys = {};
  std::optional<TextField> field = {};
};

/// What the screen shows, and what is selected on it. It knows nothing of the terminal or of its size.
class ScreenState {
 public:
  Dashboard dashboard;
  RecentEvents recent;
  /// The verbs of the legal moves that have no row and no key.
  Words other_verbs;
  std::optional<Dialogue> dialogue;
  /// Whether the map has the whole width.
  bool is_zoomed = false;

  /// Shows the dashboard's panes, and keeps the selection if its row is still there.
  void show_panes();
  /// Shows one pane in place of the others and the map, with a question above it if there is one.
  void show_list(Pane list, Spans question = {});
  bool shows_list() const { return !list_.empty(); }
  const Spans& question() const { return question_; }

  const std::vector<Pane>& panes() const { return shows_list() ? list_ : dashboard.panes; }
  const LocalMap* map() const {
    return dashboard.map && !dashboard.hides_map && !shows_list() ? &*dashboard.map : nullptr;
  }
  /// Nothing while no row is selected, as when the cursor is on the map.
  std::optional<std::size_t> selected_pane() const { return pane_; }
  std::size_t selected_index() const { return row_; }
  const PaneRow* selected_row() const;
  std::optional<Hex> cursor() const;
  /// The journey to the cursor, which is worked out once for each place.
  const Journey* journey() const;

  /// What Enter runs, which may be nothing.
  Words selected_command() const;
  std::vector<Spans> selected_detail() const;

  /// Moves the selection for an arrow, Tab, Home, a capital or a digit. Returns false if the key is none of those.
  bool move_selection(Key key);

 private:
  void select(std::optional<std::size_t> pane, std::size_t row = 0);
  bool select_by_key(Key key);
  void step_pane(int step);
  void step_row(int step);
  void step_cursor(int columns, int rows);

  std::vector<Pane> list_;
  Spans question_;
  std::optional<std::size_t> pane_;
  std::size_t row_ = 0;
  Hex cursor_;
  Words last_command_;
  mutable std::map<Hex, Journey> journeys_;
};

}  // namespace starlane::cli

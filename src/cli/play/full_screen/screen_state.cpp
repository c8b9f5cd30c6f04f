#include "cli/play/full_screen/screen_state.hpp"

namespace starlane::cli {

void ScreenState::show_panes() {
  list_.clear();
  question_.clear();
  journeys_.clear();
  if (map() != nullptr) cursor_ = map()->here;
  const Words wanted = last_command_;
  for (std::size_t pane = 0; pane < panes().size() && !wanted.empty(); ++pane) {
    for (std::size_t row = 0; row < panes()[pane].rows.size(); ++row) {
      if (panes()[pane].rows[row].command == wanted) return select(pane, row);
    }
  }
  // A game with keys of its own starts with no row selected, so that a stray Enter does no harm.
  const bool has_own_keys = !dashboard.shortcuts.empty() && !dashboard.hides_map;
  select(std::nullopt);
  if (!has_own_keys && (!is_zoomed || map() == nullptr)) step_pane(1);
  last_command_.clear();
}

void ScreenState::show_list(Pane list, Spans question) {
  list_ = {std::move(list)};
  assign_keys(list_);
  question_ = std::move(question);
  select(0);
}

void ScreenState::select(std::optional<std::size_t> pane, std::size_t row) {
  pane_ = pane;
  row_ = row;
  if (shows_list()) return;
  last_command_ = selected_row() != nullptr ? selected_row()->command : Words{};
  if (map() != nullptr && pane_) cursor_ = cursor().value_or(map()->here);
}

const PaneRow* ScreenState::selected_row() const {
  return pane_ && row_ < panes()[*pane_].rows.size() ? &panes()[*pane_].rows[row_] : nullptr;
}

std::optional<Hex> ScreenState::cursor() const {
  if (const PaneRow* row = selected_row()) return row->place;
  return map() != nullptr ? std::optional(cursor_) : std::nullopt;
}

const Journey* ScreenState::journey() const {
  const auto hex = cursor();
  if (!hex || !dashboard.journey_to) return nullptr;
  if (!journeys_.contains(*hex)) journeys_.emplace(*hex, dashboard.journey_to(*hex));
  return &journeys_.at(*hex);
}

Words ScreenState::selected_command() const {
  if (const PaneRow* row = selected_row()) return row->command;
  if (map() != nullptr && cursor_ == map()->here) return {"look"};
  return journey() != nullptr ? journey()->command : Words{};
}

std::vector<Spans> ScreenState::selected_detail() const {
  const PaneRow* row = selected_row();
  if (row != nullptr && !row->detail.empty()) return {{row->detail}};
  const Journey* there = journey();
  if (there == nullptr) return {};
  return there->way.empty() ? std::vector<Spans>{there->place} : std::vector<Spans>{there->place, there->way};
}

/// The map comes after the last pane.
void ScreenState::step_pane(int step) {
  const std::size_t stops = panes().size() + 1;
  std::size_t stop = pane_.value_or(panes().size());
  for (std::size_t tried = 0; tried < stops; ++tried) {
    stop = (stop + (step > 0 ? 1 : stops - 1)) % stops;
    if (stop == panes().size() && map() != nullptr) return select(std::nullopt);
    if (stop < panes().size() && !panes()[stop].rows.empty()) return select(stop);
  }
}

void ScreenState::step_row(int step) {
  if (!pane_) return map() != nullptr ? step_cursor(0, step) : step_pane(step);
  if (step > 0 ? row_ + 1 < panes()[*pane_].rows.size() : row_ > 0)
    return select(pane_, step > 0 ? row_ + 1 : row_ - 1);
  step_pane(step);
  if (!pane_) step_pane(step);
  if (step < 0 && selected_row() != nullptr) select(pane_, panes()[*pane_].rows.size() - 1);
}

void ScreenState::step_cursor(int columns, int rows) {
  if (map() == nullptr) return;
  select(std::nullopt);
  if (const Hex next{cursor_.column + columns, cursor_.row + rows}; map()->has_hex(next)) cursor_ = next;
}

bool ScreenState::select_by_key(Key key) {
  for (std::size_t pane = 0; pane < panes().size(); ++pane) {
    for (std::size_t row = 0; row < panes()[pane].rows.size(); ++row) {
      const char own = panes()[pane].rows[row].key;
      if (own == 0 || static_cast<Key>(own) != key) continue;
      select(pane, row);
      return true;
    }
  }
  return false;
}

bool ScreenState::move_selection(Key key) {
  switch (key) {
    case keys::up: step_row(-1); break;
    case keys::down: step_row(1); break;
    case keys::left: step_cursor(-1, 0); break;
    case keys::right: step_cursor(1, 0); break;
    case keys::tab: step_pane(1); break;
    case keys::back_tab: step_pane(-1); break;
    case '@':
    case keys::home:
      if (map() == nullptr) break;
      select(std::nullopt);
      cursor_ = map()->here;
      break;
    default: return select_by_key(key);
  }
  return true;
}

}  // namespace starlane::cli

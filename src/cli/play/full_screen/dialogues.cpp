#include "cli/play/full_screen/dialogues.hpp"

#include <algorithm>

#include "cli/play/full_screen/layout.hpp"
#include "cli/play/full_screen/lists.hpp"
#include "core/page_lines.hpp"

namespace starlane::cli {

Key Dialogues::key_after(const std::function<Frame(ScreenSize)>& frame) {
  if (kept_key_) return *std::exchange(kept_key_, std::nullopt);
  while (true) {
    display_.show(frame(display_.size()));
    const Key key = display_.read_key();
    const bool is_blind = !display_.size().is_large_enough();
    if (key == keys::leave || (is_blind && key == 'q')) {
      const bool is_typing = state_.dialogue && state_.dialogue->field;
      throw PlayerLeft(is_typing ? state_.dialogue->field->text() : "");
    }
    if (key != keys::redraw && !is_blind) return key;
  }
}

Key Dialogues::next_key() {
  return key_after([&](ScreenSize size) { return main_frame(state_, size); });
}

std::optional<std::string> Dialogues::read_line(const LineRequest& request) {
  state_.dialogue = {.page = request.hint, .field = TextField(request.label, request.start)};
  TextField& field = *state_.dialogue->field;
  Words lines = request.history;
  lines.emplace_back();
  std::size_t recalled = lines.size() - 1;
  Key key = next_key();
  for (; key != keys::enter && key != keys::escape; key = next_key()) {
    state_.dialogue->page = request.hint;
    if (key == keys::tab && request.completer) {
      const Completion completion = complete_line(field.before_caret(), request.completer);
      field.insert(completion.addition);
      if (completion.matches.size() > 1) state_.dialogue->page = Page().line(joined(completion.matches, "  "));
    } else if (key != keys::up && key != keys::down) {
      field.edit(key);
    } else if (request.history.empty()) {
      state_.move_selection(key);
    } else if (key == keys::up ? recalled > 0 : recalled + 1 < lines.size()) {
      lines[recalled] = field.text();
      field.replace(lines[key == keys::up ? --recalled : ++recalled]);
    }
  }
  const std::string typed(trimmed(field.text()));
  state_.dialogue.reset();
  return key == keys::enter ? std::optional(typed) : std::nullopt;
}

std::optional<Words> Dialogues::choose(const Shortcut& shortcut) {
  constexpr std::size_t longest_amount = 4;
  std::vector<Spans> rows;
  Words choice_keys;
  const std::size_t across = shortcut.takes_amount ? 2 : 1;
  for (std::size_t index = 0; index < shortcut.choices.size(); ++index) {
    if (index % across == 0) rows.emplace_back();
    rows.back().emplace_back(choice_keys.emplace_back(1, shortcut.choices[index].key), Tone::accent);
    rows.back().emplace_back(shortcut.choices[index].label);
  }
  for (std::string amount;;) {
    state_.dialogue = {Page().facts(rows),
                       {{joined(choice_keys), std::string(trimmed(shortcut.command.front() + " " + amount))}}};
    if (shortcut.takes_amount) state_.dialogue->keys.push_back({"0-9", "first, for another amount"});
    state_.dialogue->keys.push_back({"Esc", "back"});
    const Key key = next_key();
    state_.dialogue.reset();
    if (key == keys::escape) return std::nullopt;
    if (key == keys::backspace && !amount.empty()) amount.pop_back();
    if (shortcut.takes_amount && key >= '0' && key <= '9' && amount.size() < longest_amount)
      amount += static_cast<char>(key);
    for (const Shortcut::Choice& choice : shortcut.choices) {
      if (static_cast<Key>(choice.key) != key && (key != keys::enter || shortcut.choices.size() > 1)) continue;
      Words command = choice.command;
      if (!amount.empty()) command.push_back(amount);
      return command;
    }
  }
}

bool Dialogues::confirm(const std::string& warning) {
  state_.dialogue = {Page().line({warning, Tone::warning}), {{"y", "go ahead"}, {"Any other key", "do nothing"}}};
  const Key key = next_key();
  state_.dialogue.reset();
  return key == 'y' || key == 'Y';
}

void Dialogues::read_page(const std::string& title, const Page& page, bool starts_at_end) {
  std::vector<Spans> lines;
  int width = 0;
  int height = 0;
  int first = starts_at_end ? std::numeric_limits<int>::max() : 0;
  const auto frame = [&](ScreenSize size) {
    if (std::exchange(width, size.width) != size.width) lines = page_lines(page, size.width);
    height = reading_height(size);
    first = std::clamp(first, 0, std::max(static_cast<int>(lines.size()) - height, 0));
    return reading_frame(title, lines, first, size);
  };
  while (true) {
    switch (const Key key = key_after(frame)) {
      case keys::up: --first; break;
      case keys::down: ++first; break;
      case keys::page_up: first -= height - 1; break;
      case ' ':
      case keys::page_down: first += height - 1; break;
      case keys::home: first = 0; break;
      case keys::end: first = static_cast<int>(lines.size()); break;
      case keys::escape:
      case keys::enter:
      case 'q': return;
      default: kept_key_ = key; return;
    }
  }
}

std::optional<std::string> choose_on_screen(Display& display, const std::vector<Spans>& notices,
                                            const std::string& question, const std::vector<Option>& options) {
  ScreenState state;
  state.dashboard = {.title = {{"Starlane", Tone::accent}}, .notices = notices};
  state.show_list(options_pane(options, OptionKeys::digits), {{capitalised(question), Tone::strong}});
  Dialogues dialogues(display, state);
  if (options.empty())
    return dialogues.read_line({"> ", "", Page().line({"Enter alone takes the default.", Tone::faint})});
  while (true) {
    state.dialogue = {{}, {{"↑↓ 1-9", "select"}, {"Enter", "choose"}, {"q", "quit"}}};
    const Key key = dialogues.next_key();
    if (key == 'q') return std::nullopt;
    if (key == keys::enter) return options[state.selected_index()].key;
    state.move_selection(key);
  }
}

}  // namespace starlane::cli

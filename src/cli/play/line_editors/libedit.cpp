#include <histedit.h>

#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cwchar>

#include "cli/play/line_editor.hpp"
#include "cli/terminal.hpp"
#include "core/unicode.hpp"

namespace starlane::cli {

struct LineEditor::State {
  Completer completer;
  std::string prompt;
  EditLine* editor = nullptr;
  History* history_list = nullptr;
};

namespace {

LineEditor::State& editor_state(EditLine* editor) {
  void* state = nullptr;
  el_get(editor, EL_CLIENTDATA, &state);
  return *static_cast<LineEditor::State*>(state);
}

char* editor_prompt(EditLine* editor) { return editor_state(editor).prompt.data(); }

unsigned char complete_word(EditLine* editor, wint_t /*key*/) {
  const LineInfo* line = el_line(editor);
  const std::string_view typed(line->buffer, static_cast<std::size_t>(line->cursor - line->buffer));
  const auto [addition, matches] = complete_line(typed, editor_state(editor).completer);
  if (matches.empty()) return CC_ERROR;
  if (!addition.empty()) {
    el_insertstr(editor, addition.c_str());
    return CC_REFRESH;
  }
  std::fputs(("\n" + to_text(Page().line(joined(matches, "  ")), screen_of(Stream::output))).c_str(), stdout);
  return CC_REDISPLAY;
}

unsigned char ignore_key(EditLine* /*editor*/, wint_t /*key*/) { return CC_NORM; }

/// libedit types out the end of any key sequence that it does not know, so each one that terminals send is bound.
void bind_special_keys(EditLine* editor) {
  const auto bind = [&](const std::string& sequence, const char* command) {
    el_set(editor, EL_BIND, ("\\e" + sequence).c_str(), command, nullptr);
  };
  constexpr int last_numbered_key = 24;
  // Shift, Alt, Ctrl and their combinations.
  for (const std::string_view modifier : {"", ";2", ";3", ";4", ";5", ";6", ";7", ";8"}) {
    for (int key = 1; key <= last_numbered_key; ++key) bind(formatted("[{}{}~", key, modifier), "ignore");
    for (const int key : {1, 7}) bind(formatted("[{}{}~", key, modifier), "ed-move-to-beg");
    for (const int key : {4, 8}) bind(formatted("[{}{}~", key, modifier), "ed-move-to-end");
    bind(formatted("[3{}~", modifier), modifier.empty() ? "ed-delete-next-char" : "em-delete-next-word");
    if (modifier.empty()) continue;
    for (const auto& [key, command] : {std::pair{'A', "ed-prev-history"},
                                       {'B', "ed-next-history"},
                                       {'C', "em-next-word"},
                                       {'D', "ed-prev-word"},
                                       {'H', "ed-move-to-beg"},
                                       {'F', "ed-move-to-end"}}) {
      bind(formatted("[1{}{}", modifier, key), command);
    }
    for (const char function_key : {'P', 'Q', 'R', 'S'}) bind(formatted("[1{}{}", modifier, function_key), "ignore");
  }
  // rxvt has sequences of its own for Ctrl-Left and Ctrl-Right.
  bind("Od", "ed-prev-word");
  bind("Oc", "em-next-word");
}

/// While this lives, Ctrl-C ends the wait for a line instead of the process, so that the terminal is put back.
class CaughtInterrupt {
 public:
  CaughtInterrupt() {
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) {};
    sigaction(SIGINT, &action, &before_);
  }
  CaughtInterrupt(const CaughtInterrupt&) = delete;
  CaughtInterrupt& operator=(const CaughtInterrupt&) = delete;
  ~CaughtInterrupt() { sigaction(SIGINT, &before_, nullptr); }

 private:
  struct sigaction before_{};
};

}  // namespace

LineEditor::LineEditor(const Completer& completer) : state_(std::make_unique<State>(State{completer, {}})) {
  // libedit drops whatever the locale cannot decode, and all our text is UTF-8.
  std::setlocale(LC_CTYPE, "");
  if (MB_CUR_MAX == 1) std::setlocale(LC_CTYPE, "C.UTF-8");

  constexpr int remembered_lines = 500;
  HistEvent event{};
  state_->history_list = history_init();
  history(state_->history_list, &event, H_SETSIZE, remembered_lines);
  history(state_->history_list, &event, H_SETUNIQUE, 1);
  EditLine* editor = state_->editor = el_init("starlane", stdin, stdout, stderr);
  el_set(editor, EL_CLIENTDATA, state_.get());
  el_set(editor, EL_PROMPT, editor_prompt);
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_SIGNAL, 1);
  el_set(editor, EL_HIST, history, state_->history_list);
  // The narrow form of this call leaks its copies of the two texts.
  el_wset(editor, EL_ADDFN, L"complete", L"Complete a word", complete_word);
  el_wset(editor, EL_ADDFN, L"ignore", L"Do nothing", ignore_key);
  el_set(editor, EL_BIND, "^I", "complete", nullptr);
  el_set(editor, EL_BIND, "^R", "em-inc-search-prev", nullptr);
  el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
  bind_special_keys(editor);
  el_source(editor, nullptr);
}

LineEditor::~LineEditor() {
  el_end(state_->editor);
  history_end(state_->history_list);
}

std::optional<std::string> LineEditor::read(const std::string& prompt) {
  state_->prompt = prompt;
  const CaughtInterrupt interrupt;
  // By default libedit shows the prompt before it turns echo off, so a quickly typed key would appear twice.
  el_set(state_->editor, EL_PREP_TERM, 1);
  int length = 0;
  const char* line = el_gets(state_->editor, &length);
  if (line != nullptr && length > 0) return std::string(trimmed(line));
  std::fputs("\n", stdout);
  std::fflush(stdout);
  return std::nullopt;
}

void LineEditor::remember(const std::string& line) {
  HistEvent event{};
  history(state_->history_list, &event, H_ENTER, printable(line).c_str());
}

}  // namespace starlane::cli

#include <algorithm>

#include "cli/play/command_chain.hpp"
#include "cli/play/full_screen/dialogues.hpp"
#include "cli/play/full_screen/help_pages.hpp"
#include "cli/play/full_screen/lists.hpp"
#include "cli/play/interactive.hpp"
#include "cli/play/story_views.hpp"
#include "cli/play/verbs.hpp"
#include "cli/play/wizard.hpp"
#include "core/page_lines.hpp"
#include "engine/replay.hpp"

namespace starlane::cli {
namespace {

Spans question_line(const Question& question) {
  Spans line{{question.prompt, Tone::accent}};
  if (question.key == die_question_key) {
    line.emplace_back(" Type the face, or several with spaces between.", Tone::faint);
  } else if (question.kind == Question::Kind::number) {
    line.emplace_back(formatted(" Type a number from {} to {}.", question.least, question.most), Tone::faint);
  }
  return line;
}

bool is_yes_or_no(const Question& question) {
  const auto offers = [&](std::string_view key) { return std::ranges::count(question.options, key, &Option::key) > 0; };
  return question.options.size() == 2 && offers("yes") && offers("no");
}

/// The front end that fills the terminal. It turns keys into the commands that the prompt would take.
class FullScreen {
 public:
  FullScreen(PlaySession& session, const PlayLineParser& parse, Display& display)
      : session_(session), parse_(parse), display_(display), dialogues_(display, state_) {
    capture_.pages.emplace();
    capture_.ask = [this](std::string_view prompt) {
      // The command may have loaded the campaign again, for new tables.
      make_dashboard();
      return dialogues_.read_line({.label = "> ", .hint = take_messages().line(prompt)});
    };
  }

  /// It ends by throwing `PlayerLeft`, unless no game is started.
  void run() {
    session_.make_interactive();
    if (!session_.file().exists() && !start_campaign()) return;
    make_dashboard();
    history_ = recalled_commands(session_.play());
    Page welcome = take_messages();
    if (welcome.empty() && !session_.play().question())
      welcome.line(
          {"Small letters act at once. A capital, a digit or the arrows select a row or a place, and Enter does it. ? "
           "lists the keys.",
           Tone::faint});
    tell(welcome);
    while (true) {
      try {
        take_key();
      } catch (const Error& error) {
        // The session may have dropped the campaign that the dashboard reads.
        session_.refresh();
        make_dashboard();
        tell(take_messages().append(error_page(error)));
      }
    }
  }

 private:
  bool start_campaign() {
    std::vector<Spans> notices{
        {formatted("There is no campaign in {} yet, so let us start one.", session_.file().path())}};
    if (const auto advice = session_.file().lone_backup_advice()) notices.push_back({{*advice, Tone::warning}});
    PlayCommand command = parse_("new");
    if (!complete_new_campaign(std::get<NewCampaignRequest>(command.details),
                               std::bind_front(choose_on_screen, std::ref(display_), notices)))
      return false;
    run_for_player(session_, command);
    return true;
  }

  void make_dashboard() {
    constexpr std::size_t recent_entries = 24;
    const Play& play = session_.play();
    const bool is_playing = !play.question() && !play.campaign().over();
    const std::vector<Move> legal = is_playing ? play.actions() : std::vector<Move>{};
    state_.dashboard = dashboard_of(play.game(), play.setting(), play.campaign(), legal);
    const Page counters = counters_page(play);
    for (const Page::Block& block : counters.blocks())
      state_.dashboard.notices.push_back(std::get<Page::Paragraph>(block).spans);
    state_.recent = {read_journal(play.save().journal, recent_entries), play.game(), state_.dashboard};
    state_.other_verbs = verbs_without_a_place(state_.dashboard, legal);
    show_usual_panes();
    opens_answer_line_ = play.question() && play.question()->kind == Question::Kind::text;
  }

  void show_usual_panes() {
    const Play& play = session_.play();
    state_.show_panes();
    if (const auto& question = play.question()) {
      std::vector<Option> options = question->options;
      // A face is typed, so that a stray Enter cannot give a 1.
      if (question->key == die_question_key)
        std::erase_if(options, [](const Option& option) { return parse_integer(option.key).has_value(); });
      state_.show_list(options_pane(options, options_are_numbered(*question) ? OptionKeys::initials : OptionKeys::none),
                       question_line(*question));
    } else if (play.campaign().over()) {
      state_.show_list(ending_pane());
    }
  }

  Page take_messages() {
    Page page;
    for (const std::string& message : std::exchange(capture_.messages, {}))
      page.line({capitalised(message), Tone::warning});
    return page;
  }

  /// A short reply goes at the foot until the next key, and a long one fills the screen.
  void tell(const Page& page, const std::string& title = "Starlane") {
    constexpr std::size_t longest_at_the_foot = 3;
    if (page.empty()) return;
    if (page_lines(page, display_.size().width).size() > longest_at_the_foot) return dialogues_.read_page(title, page);
    state_.dialogue = {page};
  }

  void take_key() {
    if (std::exchange(opens_answer_line_, false)) return type_answer("");
    const Key key = dialogues_.next_key();
    state_.dialogue.reset();
    const auto& question = session_.play().question();
    const bool starts_a_number = (key >= '0' && key <= '9') || key == '-';
    if (question && !options_are_numbered(*question) && starts_a_number) return type_answer({static_cast<char>(key)});
    if (question && is_yes_or_no(*question) && (key == 'y' || key == 'n'))
      return run_line(key == 'y' ? "answer yes" : "answer no");
    if (state_.move_selection(key) || take_common_key(key)) return;
    for (const Shortcut& shortcut : state_.dashboard.shortcuts) {
      // Running a command replaces the dashboard, so the shortcut is copied.
      if (static_cast<Key>(shortcut.key) == key) return take_shortcut(Shortcut(shortcut));
    }
    if (keys::is_text(key)) tell(Page().line({"That key does nothing here. ? lists the keys.", Tone::faint}));
  }

  bool take_common_key(Key key) {
    const Play& play = session_.play();
    switch (key) {
      case keys::enter: take_selection(); break;
      case keys::escape: show_usual_panes(); break;
      case ':': type_command(""); break;
      case 'n': type_command("note "); break;
      case 'o': type_command("ask "); break;
      case 'd': type_command("roll "); break;
      case 'u': run_line(play.question() && !play.save().answers.empty() ? "undo answer" : "undo"); break;
      case keys::control('r'): run_line("redo"); break;
      case 'm': state_.show_list(moves_pane("Every move", play.actions())); break;
      case 'v': state_.show_list(views_pane(play.game())); break;
      case 'z':
        state_.is_zoomed = !state_.is_zoomed;
        state_.move_selection(keys::home);
        break;
      case 'l':
      case keys::page_up: dialogues_.read_page("Log", log_page(read_journal(play.save().journal)), true); break;
      case 'x': dialogues_.read_page("Explained", explanation_page(state_, play.game(), display_.size())); break;
      case '?': dialogues_.read_page("Keys", keys_page(state_.dashboard)); break;
      case 'q':
      case keys::control('d'): throw PlayerLeft();
      default: return false;
    }
    return true;
  }

  void take_selection() {
    const auto& question = session_.play().question();
    const Words command = state_.selected_command();
    if (command.empty()) return;
    if (question && question->kind == Question::Kind::text && command.front() == "answer") return type_answer("");
    run_line(joined(command));
  }

  void take_shortcut(const Shortcut& shortcut) {
    if (!shortcut.choices.empty() && !session_.play().question()) {
      if (const auto command = dialogues_.choose(shortcut)) run_line(joined(*command));
    } else if (shortcut.needs_words) {
      type_command(joined(shortcut.command) + " ");
    } else {
      run_line(joined(shortcut.command));
    }
  }

  Completer completer() {
    return [this](const Words& before) { return next_words(session_.play(), before); };
  }

  /// What the verb takes, and the moves with it that the game suggests.
  Page hint_for(const std::string& start) {
    const Play& play = session_.play();
    if (start.empty())
      return Page().line({"Type any command. Tab completes, ↑ recalls, and Esc goes back.", Tone::faint});
    const std::string verb(trimmed(start));
    Page hint;
    for (const std::vector<Verb>* verbs : {&play.game().verbs(), &common_verbs()}) {
      const auto found = std::ranges::find(*verbs, verb, &Verb::name);
      if (found != verbs->end() && hint.empty()) hint.line_of({{found->usage(), Tone::strong}, "  " + found->summary});
    }
    for (const Move& move : play.actions()) {
      if (move.words.front() == verb) hint.line_of({{joined(move.words), Tone::strong}, "  " + move.summary});
    }
    return hint;
  }

  void type_command(const std::string& start) {
    const auto line = dialogues_.read_line({": ", start, hint_for(start), completer(), history_});
    if (!line || line->empty()) return;
    history_.push_back(*line);
    if (parse_integer(*line) && !session_.play().question())
      throw BadInput("this screen has no numbered menu; m lists the moves");
    run_line(*line);
  }

  void type_answer(const std::string& start) {
    Page hint = state_.dialogue ? state_.dialogue->page : Page();
    hint.line({start.empty() ? "Type your own words, or press Enter for the selected row. Esc frees the keys."
                             : "Enter answers, and Esc goes back.",
               Tone::faint});
    const auto typed = dialogues_.read_line({"Answer: ", start, hint, completer()});
    if (!typed) return;
    if (!typed->empty()) history_.push_back("answer " + *typed);
    run_line(typed->empty() ? joined(state_.selected_command()) : *typed);
  }

  void run_line(const std::string& line) {
    for_each_command(session_, line, std::bind_front(&FullScreen::run_command, this));
  }

  /// Returns false if the player thinks better of it.
  bool run_command(std::string_view text) {
    PlayCommand command = parse_(text);
    if (command.words.empty()) return true;
    command.words = spelled_out(session_.play(), command.words);
    if (command.words.front() == "quit") throw PlayerLeft();
    if (const std::string warning = warning_for(session_.play(), command.words);
        !warning.empty() && !dialogues_.confirm(warning)) {
      tell(Page().line("Nothing was done."));
      return false;
    }
    const std::size_t journalled = session_.play().save().journal.bytes().size();
    capture_.pages.emplace();
    capture_.printed.clear();
    const bool has_moved = run_for_player(session_, command);
    const bool is_in_the_log = has_moved || session_.play().save().journal.bytes().size() != journalled;
    make_dashboard();
    // A player who is undoing is likely to press u again, which must not be taken for the start of an answer.
    if (command.words.front() == "undo") opens_answer_line_ = false;
    // The journal has neither a port's prices nor the dice behind a result.
    const bool says_more = command.words.front() == "visit" || command.options.dice.explains;
    Page reply = take_messages();
    if (!is_in_the_log || says_more) reply.append(*capture_.pages);
    if (!capture_.printed.empty()) {
      for (const std::string_view printed : split(capture_.printed, '\n')) {
        const std::size_t indent = std::min(printed.find_first_not_of(' '), printed.size());
        reply.item(printed.substr(indent), std::string(indent, ' '));
      }
    }
    tell(reply, capitalised(joined(command.words)));
    return true;
  }

  PlaySession& session_;
  const PlayLineParser& parse_;
  Display& display_;
  Capture capture_{no_limit};
  ScreenState state_;
  Dialogues dialogues_;
  Words history_;
  /// A question in free text opens its line at once, so that the first letters of the answer are not taken for keys.
  bool opens_answer_line_ = false;
};

}  // namespace

bool run_full_screen(PlaySession& session, const PlayLineParser& parse) {
  auto display = Display::open();
  if (!display) return false;
  std::string unsent;
  try {
    FullScreen(session, parse, *display).run();
  } catch (const PlayerLeft& leaving) {
    unsent = leaving.unsent;
  }
  display.reset();
  if (!trimmed(unsent).empty()) show(Page().line("You had not entered this line: " + unsent));
  if (session.file().exists()) show(farewell_page(session));
  return true;
}

}  // namespace starlane::cli

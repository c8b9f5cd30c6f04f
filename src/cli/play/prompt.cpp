#include "cli/play/command_chain.hpp"
#include "cli/play/interactive.hpp"
#include "cli/play/line_editor.hpp"
#include "cli/play/numbered_menu.hpp"
#include "cli/play/screens.hpp"
#include "cli/play/verbs.hpp"
#include "cli/play/wizard.hpp"
#include "engine/replay.hpp"

namespace starlane::cli {
namespace {

/// The interactive front end, which shows a numbered menu and reads a line at a time.
class Prompt {
 public:
  Prompt(PlaySession& session, const PlayLineParser& parse)
      : session_(session), parse_(parse), editor_([this](const Words& before) {
          return completions_.empty() ? next_words(session_.play(), before) : completions_;
        }) {}

  void run() {
    session_.make_interactive();
    if (session_.file().exists()) {
      show_last_session();
    } else if (!offer_new_campaign()) {
      return;
    }
    show_situation(true);
    while (const auto line = editor_.read(session_.play().question() ? "? " : "> ")) {
      if (!line->empty()) editor_.remember(*line);
      is_outdated_ = false;
      try {
        for_each_command(session_, *line, std::bind_front(&Prompt::run_command, this));
      } catch (const Error& error) {
        show(error_page(error));
      }
      if (has_quit_) break;
      if (is_outdated_ || line->empty()) show_situation(line->empty());
    }
    show_after_gap(farewell_page(session_));
  }

 private:
  static void show_after_gap(const Page& page) {
    show("\n");
    show(page);
  }

  void show_situation(bool with_whole_menu) {
    try {
      const Play& play = session_.refresh();
      show_after_gap(prompt_page(play));
      if (const Page menu = menu_.update(play, with_whole_menu); !menu.empty()) show_after_gap(menu);
    } catch (const Error& error) {
      show(error_page(error));
    }
  }

  void show_last_session() {
    const Play& play = session_.refresh();
    for (const std::string& command : recalled_commands(play)) editor_.remember(command);
    Page page;
    page.line_of(
        {{play.game().title, Tone::accent}, {formatted(", from {}. Last time:", session_.file().path()), Tone::faint}});
    show_after_gap(page.append(session_summary(play.save().journal, play.campaign().scene())));
  }

  std::optional<std::string> choose(const std::string& prompt, const std::vector<Option>& options) {
    std::vector<Spans> rows;
    completions_ = {""};
    for (const Option& option : options) {
      rows.push_back({{formatted("{:>3}", rows.size() + 1), Tone::accent}, {option.key, Tone::strong}, option.label});
      completions_.push_back(option.key);
    }
    show_after_gap(Page()
                       .line_of({{capitalised(prompt), Tone::strong}, {" (Enter for the default)", Tone::faint}})
                       .facts(std::move(rows)));
    while (auto typed = editor_.read("? ")) {
      if (*typed == "quit") break;
      if (typed->empty() || options.empty()) return typed;
      const auto number = parse_integer(*typed);
      if (number && *number >= 1 && *number <= std::ssize(options))
        return options[static_cast<std::size_t>(*number - 1)].key;
      if (auto key = accepted_answer({.options = options}, *typed)) return key;
      say("Type one of the numbers or words.");
    }
    return std::nullopt;
  }

  bool offer_new_campaign() {
    if (const auto advice = session_.file().lone_backup_advice()) warn(*advice);
    show_after_gap(
        Page()
            .line({"Starlane", Tone::accent})
            .line(formatted("There is no campaign in {} yet, so let us start one.", session_.file().path())));
    PlayCommand command = parse_("new");
    if (!complete_new_campaign(std::get<NewCampaignRequest>(command.details), std::bind_front(&Prompt::choose, this)))
      return false;
    completions_.clear();
    show("\n");
    run_for_player(session_, command);
    return true;
  }

  /// Returns false if the rest of the line is not to be run.
  bool run_command(std::string_view text) {
    PlayCommand command = parse_(text);
    if (command.words.empty()) return true;
    const auto number = command.words.size() == 1 ? parse_integer(command.words.front()) : std::nullopt;
    if (number && !session_.play().question()) {
      command.words = menu_.move_numbered(*number);
      show(Page().line({joined(command.words), Tone::faint}));
    }
    command.words = spelled_out(session_.play(), command.words);
    has_quit_ = command.words.front() == "quit";
    try {
      if (has_quit_ || !is_confirmed(command.words)) return false;
      if (run_for_player(session_, command)) is_outdated_ = true;
    } catch (const SaveChanged& change) {
      warn(change.what());
      is_outdated_ = true;
      return false;
    }
    return true;
  }

  bool is_confirmed(const Words& words) {
    const std::string warning = warning_for(session_.play(), words);
    if (warning.empty()) return true;
    show(Page().line({warning, Tone::warning}));
    const std::string reply = lower_case(editor_.read("Go ahead? (y/N) ").value_or(""));
    if (reply == "y" || reply == "yes") return true;
    say("Nothing was done.");
    return false;
  }

  PlaySession& session_;
  const PlayLineParser& parse_;
  /// What Tab completes before there is a campaign.
  Words completions_;
  LineEditor editor_;
  NumberedMenu menu_;
  /// Whether the line in hand has changed the situation that the player last saw.
  bool is_outdated_ = false;
  bool has_quit_ = false;
};

}  // namespace

void run_prompt(PlaySession& session, const PlayLineParser& parse) { Prompt(session, parse).run(); }

}  // namespace starlane::cli

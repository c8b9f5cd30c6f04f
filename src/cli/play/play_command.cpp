#include "cli/play/play_command.hpp"

#include "cli/pictures/picture.hpp"
#include "cli/play/journal_export.hpp"
#include "cli/play/oracle_entry.hpp"
#include "cli/play/queries.hpp"
#include "cli/play/screens.hpp"
#include "cli/play/story_views.hpp"
#include "cli/play/story_words.hpp"
#include "cli/play/verbs.hpp"
#include "engine/called_total.hpp"
#include "engine/story/campaign_map.hpp"
#include "render/paper/typeset.hpp"

namespace starlane::cli {
namespace {

/// The request that these words make, or nothing if they only read the campaign.
std::optional<PlayRequest> change_request(const Play& play, const Words& words, const PlayCommand& command) {
  const Game& game = play.game();
  const std::optional<RealDice>& dice = command.options.dice.real_dice;
  const Words operands(words.begin() + 1, words.end());
  const auto common = common_verb_of(game, words);
  if (!common) {
    if (verb_called(game, words.front())->kind == Verb::Kind::view) return std::nullopt;
    return MoveRequest{words, dice};
  }
  if (auto story = story_request(play, *common, operands, command.audience)) return std::move(*story);
  if (common == CommonVerb::answer) {
    if (operands.empty()) throw BadInput("answer needs a KEY; 'actions' lists them");
    return AnswerRequest{joined(operands), dice};
  }
  if (common == CommonVerb::set && !operands.empty()) {
    if (operands.size() < 2) throw BadInput("set needs a KEY and a VALUE; alone, it lists the keys");
    return SetRequest{operands.front(), joined({operands.begin() + 1, operands.end()})};
  }
  if (common != CommonVerb::undo && common != CommonVerb::redo) return std::nullopt;
  if (common == CommonVerb::undo && operands == Words{"answer"}) return HistoryRequest::undo_answer;
  if (!operands.empty()) throw BadInput(formatted("{} takes no more words", words.front()));
  return common == CommonVerb::undo ? HistoryRequest::undo : HistoryRequest::redo;
}

struct PlayCommandRun {
  PlaySession& session;
  const PlayCommand& command;
  FrontEnd front_end;
  Output& output;

  const DiceOptions& dice() const { return command.options.dice; }

  bool run() const {
    if (is_same_file(command.options.output.path.value_or("-"), session.file().path()))
      throw BadInput("-o names the save itself, which would be lost");
    if (command.paper && output.format() != Format::pdf) throw BadInput("--paper is for a PDF");
    if (const auto* request = std::get_if<NewCampaignRequest>(&command.details)) {
      start_campaign(*request);
      return true;
    }
    if (front_end == FrontEnd::prompt && session.is_outdated()) throw SaveChanged();
    const Words words = spelled_out(session.refresh(), command.words);
    use_players_tables();
    const auto common = common_verb_of(session.play().game(), words);
    if (common == CommonVerb::roll || common == CommonVerb::ask) return consult_oracle(words);
    if (common == CommonVerb::visit) return pay_visit(words);

    const auto request = change_request(session.play(), words, command);
    const bool changes_the_story = request && std::holds_alternative<StoryRequest>(*request);
    if (changes_the_story) {
      write(story_report(submit(*request)));
    } else if (request) {
      write(report_of(submit(*request)));
    } else if (common == CommonVerb::note) {
      take_note(joined({words.begin() + 1, words.end()}));
    } else if (common == CommonVerb::journal) {
      write_journal(session.play(), {command.wants_story, command.paper}, output);
    } else {
      write(run_query(session.play(), words, {output.format(), command.audience, command.tables}));
    }
    const bool took_dice =
        request && (std::holds_alternative<MoveRequest>(*request) || std::holds_alternative<AnswerRequest>(*request));
    if (dice().real_dice && !took_dice) warn_of_unused_faces(dice().real_dice->faces);
    return request && !changes_the_story;
  }

  /// The output is opened first, so that a reply that cannot be written stops the change.
  Outcome submit(const PlayRequest& request) const {
    output.flush();
    return session.submit(request);
  }

  /// A replacement for a book's table changes the game, so a campaign takes one only from `--tables`.
  void use_players_tables() const {
    const Play& play = session.play();
    const bool renews_its_copies = !play.game().has_rules && !command.tables.folders.empty();
    const Words held =
        renews_its_copies ? collect_words(play.setting().rulebook.players_tables(), &Table::name) : Words{};
    std::vector<Table> tables = rulebook_for(play.game(), command.tables, held).players_tables();
    if (command.tables.folders.empty())
      std::erase_if(tables, [](const Table& table) { return !table.replaces.empty(); });
    session.use_tables(std::move(tables));
  }

  void start_campaign(const NewCampaignRequest& request) const {
    NewCampaign plan = plan_campaign(request, dice(), command.tables);
    refuse_to_replace_input(session.file().path(), "--save");
    output.flush();
    const auto backup_advice = session.file().lone_backup_advice();
    Outcome opening = session.start(request.chosen_game(), std::move(plan), request.may_replace);
    if (backup_advice && front_end != FrontEnd::prompt) warn(*backup_advice + " Your next command replaces it.");
    if (!dice().seed)
      opening.events.insert(opening.events.begin(),
                            {Voice::plain, "seed", formatted("Seed {}.", session.play().save().seed), {}});
    Report report = report_of(std::move(opening));
    report.data.set("seed", session.play().save().seed);
    write(report);
  }

  void take_note(const std::string& text) const {
    if (trimmed(text).empty()) throw BadInput("note needs some words");
    const auto entry = [&](const std::string& /*seed*/) {
      return JournalEntry{
          .kind = JournalEntry::Kind::note, .command = "note", .events = {{Voice::plain, "note", text, {}}}};
    };
    const Outcome outcome = submit(JournalRequest{entry});
    Report noted = outcome_report(session.play(), outcome.events, false);
    noted.page = Page().line({"Noted.", Tone::faint});
    write(noted);
  }

  Report story_report(const Outcome& outcome) const {
    for (const std::string& warning : outcome.warnings) warn(warning);
    Report report = outcome_report(session.play(), outcome.events, false);
    add_changed_entries(report, session.play(), outcome.tags, command.audience);
    return report;
  }

  /// Journals what `make_entry` rolls. The player may be asked for real dice, so those are thrown before the lock is
  /// taken. Returns whether another terminal had changed the save.
  bool journal_rolls(const std::function<JournalEntry(const std::string& seed)>& make_entry) const {
    JournalRequest request{make_entry};
    if (dice().real_dice)
      request.entry = [entry = make_entry(session.play().save().seed)](const std::string&) { return entry; };
    const bool was_outdated = session.is_outdated();
    submit(request);
    return was_outdated;
  }

  bool pay_visit(const Words& words) const {
    if (session.play().game().has_rules)
      throw Refused("this game has its own rules for ports; try 'look', 'roll patron' or 'roll job'");
    if (words.size() > 1) throw BadInput("visit takes no more words; 'travel' goes to another system");
    std::optional<CommandReferee> referee;
    Report report;
    const bool was_outdated = journal_rolls([&](const std::string& seed) {
      const Play& play = session.play();
      const auto map = std::make_shared<const Region>(crew_map(play.setting(), play.campaign(), command.audience));
      const auto hex = play.campaign().here().hex;
      const System* system = hex ? map->system_at(*hex) : nullptr;
      if (system == nullptr) throw Refused("a visit needs a system on a map; try 'roll patron' and 'roll job'");
      referee.emplace(DiceOptions{dice().seed.value_or(seed), dice().real_dice, dice().explains});
      const Rulebook rulebook = rulebook_of(command.tables, play.setting().rulebook);
      const VisitSheet sheet = roll_visit(map, *system, rulebook, Seed(referee->seed()), *referee);
      report = {visit_data(sheet), visit_page(sheet), sheet.visit.job.text};
      if (sheet.visit.is_new_job) report.page.line({"'keep' remembers the patron and the job.", Tone::faint});
      return visit_entry(sheet);
    });
    referee->annotate(report, output.format());
    report.data.erase("seed");
    write(report);
    referee->finish();
    return was_outdated;
  }

  PreparedRoll prepared_roll() const {
    const Rulebook& held = session.play().setting().rulebook;
    if (const auto* ask = std::get_if<AskRequest>(&command.details)) return prepare_roll(*ask, command.tables, held);
    RollRequest request = std::get<RollRequest>(command.details);
    request.map = session_variables(session, command.at, command.audience);
    request.is_map_implied = !command.at;
    request.for_players = command.audience == Audience::players;
    return prepare_roll(request, command.tables, held);
  }

  /// The oracle has dice of its own, so that consulting it never changes what the game will roll.
  bool consult_oracle(const Words& words) const {
    constexpr int most_in_a_campaign = 100;
    const auto* roll_request = std::get_if<RollRequest>(&command.details);
    const PreparedRoll roll = prepared_roll();
    if (!roll.rolls) {
      write(odds_report(roll, command.options, output.format()));
      return false;
    }
    const int times = command.options.repeats.value_or(1);
    if (times > most_in_a_campaign)
      throw BadInput(formatted("in a campaign, -n can be at most {}", most_in_a_campaign));
    const auto kind = roll_request != nullptr ? JournalEntry::Kind::roll : JournalEntry::Kind::ask;

    std::optional<CommandReferee> referee;
    std::vector<Report> reports;
    const bool was_outdated = journal_rolls([&](const std::string& seed) {
      referee.emplace(DiceOptions{dice().seed.value_or(seed), dice().real_dice, dice().explains});
      JournalEntry entry{.kind = kind, .command = joined(words)};
      std::vector<Event>& events = entry.events;
      std::size_t bytes = 0;
      for (int time = 0; time < times; ++time) {
        Report& rolled = reports.emplace_back(roll_for_journal(roll, *referee));
        std::ranges::move(referee->steps(), std::back_inserter(events));
        events.push_back({Voice::plain, words.front(), journal_text(rolled), {}});
        entry.terms = roll_request != nullptr ? terms_of(rolled) : terms_of(std::get<AskRequest>(command.details));
        entry.keepable = keepable_of(rolled);
        referee->annotate(rolled, output.format());
        rolled.data.erase("seed");
        const Report outcome = outcome_report(session.play(), {events.back()}, false);
        for (const Node& value : outcome.data.children()) rolled.data.set(value.key(), value);
        // A roll whose answer is too long for `batch` must not reach the journal.
        if (const Capture* capture = Capture::current())
          capture->require_room(bytes += to_json(rolled.data).size() + 1);
      }
      return entry;
    });
    for (const Report& rolled : reports) write(rolled);
    referee->finish();
    return was_outdated;
  }

  void finish_rolling_on_the_terminal(Outcome& outcome) const {
    while (session.play().question() && asks_for_dice(session.play().question()->key)) {
      const auto typed = ask_terminal(session.play().question()->prompt + " ");
      if (!typed) return;
      try {
        const Outcome more = submit(AnswerRequest{*typed, {}});
        outcome.events.insert(outcome.events.end(), more.events.begin(), more.events.end());
      } catch (const BadInput& mistake) {
        complain(mistake.what());
      }
    }
  }

  Report report_of(Outcome outcome) const {
    const bool asks_for_dice = dice().real_dice && dice().real_dice->asks_for_each();
    if (front_end == FrontEnd::one_command && asks_for_dice && is_terminal(Stream::input))
      finish_rolling_on_the_terminal(outcome);
    if (front_end == FrontEnd::prompt && outcome.starts_with_warning) outcome.events.erase(outcome.events.begin());
    Report report = outcome_report(session.play(), std::move(outcome.events), dice().explains);
    const bool shows_page =
        output.format() == Format::text || output.format() == Format::markdown || output.format() == Format::pdf;
    if (front_end != FrontEnd::prompt && shows_page) report.page.gap().append(situation_page(session.play()));
    warn_of_unused_faces(outcome.unused_faces);
    return report;
  }

  void write(const Report& report) const {
    if (output.format() == Format::pdf) {
      write_pdf_document(output,
                         render::typeset_pdf(report.page, session.play().game().title,
                                             command.paper.value_or(render::Paper::a4), theme_of({}, Format::pdf)));
    } else {
      output.emit(report);
    }
  }
};

}  // namespace

Formats formats_of(const Words& command) {
  using enum Format;
  if (!command.empty() && lower_case(command.front()) == "journal")
    return {{markdown, lonelog, yaml, json, pdf}, markdown, markdown};
  return {.offered = {text, yaml, json, markdown, csv, tsv, pdf, bare}};
}

bool run_play_command(PlaySession& session, const PlayCommand& command, FrontEnd front_end, Output& output) {
  return PlayCommandRun{session, command, front_end, output}.run();
}

}  // namespace starlane::cli

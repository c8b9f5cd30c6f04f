#include "cli/commands/flags/play_flags.hpp"

#include <algorithm>

#include "cli/commands/flags/oracle_flags.hpp"
#include "cli/commands/parsing/parse.hpp"
#include "cli/play/games.hpp"
#include "cli/play/verbs.hpp"

namespace starlane::cli {
namespace {

/// Games may share a flag's name, each with a meaning and choices of its own.
void add_game_flag(std::vector<Flag>& all, const Game& game, const SetupFlag& flag) {
  auto shared = std::ranges::find(all, flag.name, &Flag::name);
  if (shared == all.end())
    shared = all.insert(shared, {.name = flag.name, .value = flag.value, .repeats = flag.repeats});
  shared->help += formatted("{}In {}: {}", shared->help.empty() ? "" : ". ", game.id, flag.help);
  for (const Option& choice : flag.choices) {
    if (!has_word(shared->choices, choice.key)) shared->choices.push_back(choice.key);
  }
}

std::vector<Flag> new_campaign_flags() {
  std::vector<Flag> game_flags;
  for (const Game& game : all_games()) {
    for (const SetupFlag& flag : game.flags) add_game_flag(game_flags, game, flag);
  }
  return flags({
      {{"game", "GAME", "Which game", collect_words(all_games(), &Game::id)},
       {.name = "force", .help = "Replace the save that is there"},
       {.name = "no-sector", .help = "Play without a map"},
       {"preset", "PRESET", "Generate a sector of this kind", every_id<Preset>()},
       {"density", "DENSITY", "Generate a sector this dense", every_id<Density>()}},
      sector_flags(),
      game_flags,
  });
}

struct VerbFlag {
  Flag flag;
  Words verbs;
};

/// Verbs may share a flag's name, each with a meaning of its own.
const std::vector<VerbFlag>& flags_with_verbs() {
  static const std::vector<VerbFlag> merged = [] {
    std::vector<VerbFlag> all;
    const Flag player = sector_flags().back();
    const Flag at{"at", "SYSTEM", "Roll the table as if you were at this system"};
    const Flag story{.name = "story", .help = "Only the scenes, notes, oracle answers and turning points"};
    using Flags = std::vector<Flag>;
    for (const auto& [verb, own] : {std::pair<const char*, Flags>{"new", flags({new_campaign_flags(), {seed_flag()}})},
                                    {"roll", flags({roll_flags(), {at, player, repeat_flag(), seed_flag()}})},
                                    {"ask", flags({ask_flags(), {repeat_flag(), seed_flag()}})},
                                    {"visit", Flags{player, seed_flag()}},
                                    {"look", Flags{player}},
                                    {"people", Flags{player}},
                                    {"threads", Flags{player}},
                                    {"journal", Flags{story}}}) {
      for (const Flag& flag : own) {
        const auto shared = std::ranges::find(all, flag.name, [](const VerbFlag& other) { return other.flag.name; });
        if (shared == all.end()) {
          all.push_back({flag, {verb}});
          continue;
        }
        shared->verbs.emplace_back(verb);
        if (shared->flag.help != flag.help) shared->flag.help += ". " + flag.help;
      }
    }
    return all;
  }();
  return merged;
}

NewCampaignRequest new_campaign_request(const Arguments& arguments) {
  if (arguments.defaults.is_safe) throw BadInput("a new campaign cannot be started here");
  if (arguments.operands.size() > 1)
    throw BadInput(
        formatted("'play new' takes flags, not '{}'; see 'starlane play new --help'", arguments.operands[1]));
  shapes_new_sector(arguments);
  NewCampaignRequest request{.game = arguments.text("game"),
                             .sector = optional_sector(arguments),
                             .without_sector = arguments.has("no-sector"),
                             .preset = arguments.choice<Preset>("preset"),
                             .density = arguments.choice<Density>("density"),
                             .may_replace = arguments.has("force")};
  for (const Game& game : all_games()) {
    for (const SetupFlag& flag : game.flags) {
      if (arguments.has(flag.name)) request.setup[flag.name] = arguments.all(flag.name);
    }
  }
  return request;
}

/// `--total 14` is the word `total=14` of a move, or the answer to the question that is waiting.
void add_total_word(const Arguments& arguments, Words& words) {
  const auto total = arguments.text("total");
  if (!total) return;
  if (words.empty()) words = {"answer"};
  const auto common = find_enum<CommonVerb>(words.front());
  if (common ? common != CommonVerb::answer : has_word({"remark", "character", "ship"}, lower_case(words.front())))
    throw BadInput(formatted("--total goes only with an OpenD6 roll or with answer, not with {}", words.front()));
  words.push_back("total=" + *total);
}

/// How much of the line is a key such as `notes+=`, if a quotation follows it and the verb takes keys.
std::size_t key_before_a_quote(const Words& before, std::string_view line) {
  const auto verb = before.empty() ? std::nullopt : find_enum<CommonVerb>(before.front());
  if (verb != CommonVerb::person && verb != CommonVerb::thread && verb != CommonVerb::close) return 0;
  const std::size_t sign = line.find_first_of("= \t\"'");
  const std::string_view rest = line.substr(std::min(sign, line.size()));
  const bool is_closed = rest.size() > 2 && rest.find(rest[1], 2) != std::string_view::npos;
  return is_closed && (rest.starts_with("=\"") || rest.starts_with("='")) ? sign + 1 : 0;
}

Words quoted_words(std::string_view line) {
  Words words;
  for (line = trimmed(line); !line.empty(); line = trimmed(line)) {
    const std::string key(line.substr(0, key_before_a_quote(words, line)));
    line.remove_prefix(key.size());
    const char quote = line.front();
    const std::size_t close = quote == '"' || quote == '\'' ? line.find(quote, 1) : std::string_view::npos;
    const bool is_quoted = close != std::string_view::npos && (close + 1 == line.size() || line[close + 1] == ' ');
    const std::size_t end = is_quoted ? close + 1 : std::min(line.find_first_of(" \t"), line.size());
    words.push_back(key + std::string(is_quoted ? line.substr(1, close - 1) : line.substr(0, end)));
    line.remove_prefix(end);
  }
  return words;
}

Arguments arguments_of_line(const Command& play, std::string_view line) {
  line = trimmed(line);
  if (line.starts_with('#')) return {};
  if (first_invalid_byte(line)) throw BadInput("that is not UTF-8 text");
  Words words = quoted_words(line);
  if (words.size() > 1 && lower_case(words.front()) == "note") {
    const std::string_view text = trimmed(line.substr(line.find_first_of(" \t")));
    return {{"note", words.size() == 2 ? words.back() : std::string(text)}, {}};
  }
  if (words == Words{"?"}) words = {"help"};
  if (words == Words{"exit"}) words = {"quit"};
  Arguments arguments = parse_arguments(play, std::move(words));
  if (arguments.has("save")) throw BadInput("--save belongs on the command line that starts 'play'");
  if (arguments.has("help")) arguments.operands.insert(arguments.operands.begin(), "help");
  return arguments;
}

}  // namespace

std::vector<Flag> verb_flags(std::string_view verb) {
  std::vector<Flag> chosen;
  for (const auto& [flag, verbs] : flags_with_verbs()) {
    if (!verb.empty() && !has_word(verbs, verb)) continue;
    chosen.push_back(flag);
    if (verb.empty()) chosen.back().help = formatted("[{}] {}", joined(verbs, ", "), flag.help);
  }
  if (verb.empty()) chosen.push_back({"total", "N", "[OpenD6 moves, answer] The total that a player rolled"});
  return chosen;
}

PlayCommand play_command_of(const Arguments& arguments) {
  PlayCommand command{arguments.operands, roll_options(arguments), table_search(arguments), paper_of(arguments)};
  add_total_word(arguments, command.words);
  if (command.words.empty()) return command;
  const std::string verb = lower_case(command.words.front());
  for (const auto& [flag, verbs] : flags_with_verbs()) {
    if (arguments.has(flag.name) && !has_word(verbs, verb))
      arguments.refuse({flag.name}, formatted("goes only with {}, not with {}", listed(verbs, "or"), verb));
  }
  const Words operands(command.words.begin() + 1, command.words.end());
  if (arguments.has("player") || arguments.defaults.is_safe) command.audience = Audience::players;
  command.at = arguments.text("at");
  command.wants_story = arguments.has("story");
  if (verb == "new") command.details = new_campaign_request(arguments);
  if (verb == "roll") command.details = roll_request(operands, arguments);
  if (verb == "ask") command.details = ask_request(operands, arguments);
  return command;
}

PlayCommand parse_play_line(const Command& play, const Arguments& process, std::string_view line) {
  Arguments arguments = arguments_of_line(play, line);
  if (arguments.operands.empty() && arguments.has("total")) arguments.operands = {"answer"};
  if (arguments.operands.empty()) return {};
  arguments.defaults = process.defaults;
  const bool starts_a_campaign = lower_case(arguments.operands.front()) == "new";
  for (const auto& [flag, values] : process.given) {
    const bool is_for_output = flag == "output" || flag == "format" || flag == "quiet";
    if (flag == "explain" || flag == "tables" || (starts_a_campaign && !is_for_output))
      arguments.given.emplace(flag, values);
  }
  return play_command_of(arguments);
}

}  // namespace starlane::cli

#include "cli/command.hpp"
#include "core/files.hpp"

namespace starlane::cli {
namespace {

enum class ShellName { bash, zsh, fish };
constexpr auto enum_ids(ShellName /*tag*/) { return ids("bash", "zsh", "fish"); }

bool takes_a_path(const Flag& flag) {
  return flag.value.find("FILE") != std::string::npos || flag.value == "DIR" || flag.value == "SAVE";
}

/// Help without the characters that one of the shells would read as syntax.
std::string completion_hint(std::string text) {
  std::erase_if(text, [](char letter) { return std::string_view("'\"[]\\$`").find(letter) != std::string_view::npos; });
  return replaced(text, ":", ",");
}

std::string bash_completion(const std::vector<Command>& commands) {
  Words names;
  std::string cases;
  for (const Command& command : commands) {
    names.push_back(command.name);
    Words options{"--help"};
    std::string values;
    for (const Flag& flag : command.flags) {
      options.push_back("--" + flag.name);
      if (flag.value.empty()) continue;
      const std::string letter = flag.letter == '\0' ? "" : formatted("|-{}", flag.letter);
      values += formatted("        --{}{}) words='{}' flags= ;;\n", flag.name, letter, joined(flag.choices));
    }
    cases += formatted(
        "    {})\n      flags='{}'\n      ((COMP_CWORD == 2)) && words='{}'\n      case $previous in\n{}      esac "
        ";;\n",
        command.name, joined(options), joined(command.first_words), values);
  }
  return formatted(R"sh(_starlane() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words= flags=
  ((COMP_CWORD == 1)) && words='{}' flags='--help --version --licences'
  ((COMP_CWORD > 1)) && case ${{COMP_WORDS[1]}} in
{}  esac
  [[ $current == -* && $flags ]] && words=$flags
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}}
complete -o default -F _starlane starlane
)sh",
                   joined(names), cases);
}

std::string zsh_flag(const Flag& flag, const std::string& spelling) {
  std::string action;
  if (!flag.value.empty()) {
    const std::string choices = formatted("({})", joined(flag.choices));
    action = formatted(":{}:{}", completion_hint(flag.value), takes_a_path(flag) ? "_files" : choices);
  }
  return formatted(" \\\n        '{}{}[{}]{}'", flag.repeats ? "*" : "", spelling, completion_hint(flag.help), action);
}

std::string zsh_completion(const std::vector<Command>& commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    names += formatted("\n    '{}:{}'", command.name, completion_hint(command.summary));
    cases += formatted("    {})\n      _arguments -S '--help[Show help]'", command.name);
    for (const Flag& flag : command.flags) {
      cases += zsh_flag(flag, "--" + flag.name);
      if (flag.letter != '\0') cases += zsh_flag(flag, formatted("-{}", flag.letter));
    }
    if (!command.first_words.empty()) cases += formatted(" \\\n        '1:word:({})'", joined(command.first_words));
    cases += " \\\n        '*:file:_files' ;;\n";
  }
  return formatted(R"sh(#compdef starlane
_starlane() {{
  local -a subcommands=({})
  if ((CURRENT == 2)); then
    _describe command subcommands
    return
  fi
  shift words
  ((CURRENT--))
  case $words[1] in
{}  esac
}}
if [[ $funcstack[1] == _starlane ]]; then _starlane "$@"; else compdef _starlane starlane; fi
)sh",
                   names, cases);
}

std::string fish_completion(const std::vector<Command>& commands) {
  std::string script;
  for (const Command& command : commands) {
    script += formatted("complete -c starlane -n __fish_use_subcommand -f -a {} -d '{}'\n", command.name,
                        completion_hint(command.summary));
    const std::string inside =
        formatted("complete -c starlane -n 'contains -- {} (commandline -opc)[2]'", command.name);
    if (!command.first_words.empty()) script += formatted("{} -a '{}'\n", inside, joined(command.first_words));
    for (const Flag& flag : command.flags) {
      script += formatted("{} -l {}", inside, flag.name);
      if (flag.letter != '\0') script += formatted(" -s {}", flag.letter);
      if (!flag.value.empty()) script += takes_a_path(flag) ? " -r" : " -x";
      if (!flag.choices.empty()) script += formatted(" -a '{}'", joined(flag.choices));
      script += formatted(" -d '{}'\n", completion_hint(flag.help));
    }
  }
  return script;
}

void print_completion(const Arguments& arguments) {
  std::vector<Command> commands;
  for (const CommandEntry& entry : command_entries()) commands.push_back(entry.make());
  switch (parse_enum<ShellName>(arguments.operands.front(), "shell")) {
    case ShellName::bash: write_file("-", bash_completion(commands)); break;
    case ShellName::zsh: write_file("-", zsh_completion(commands)); break;
    case ShellName::fish: write_file("-", fish_completion(commands)); break;
  }
}

}  // namespace

Command completion_command() {
  return {
      .name = "completion",
      .group = Group::shell,
      .summary = "Print tab completion for a shell",
      .operands = "bash|zsh|fish",
      .least_operands = 1,
      .most_operands = 1,
      .first_words = every_id<ShellName>(),
      .examples = {{"starlane completion bash > starlane.bash", "Then add 'source starlane.bash' to ~/.bashrc"}},
      .run = print_completion,
  };
}

}  // namespace starlane::cli

# The data files that are built into the program.
file(GLOB_RECURSE builtin_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} tables/* render/themes/*
     render/web/* NOTICE.md docs/glossary.md)
list(FILTER builtin_files INCLUDE REGEX "^(NOTICE|docs/glossary)\\.md$|^(tables|render/themes)/|\\.(html|css|js)$")
set(builtin_source ${PROJECT_BINARY_DIR}/generated/builtin_files.cpp)
file(CONFIGURE OUTPUT ${builtin_source}.list CONTENT "${builtin_files}")
add_custom_command(
  OUTPUT ${builtin_source}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${builtin_source} -P cmake/Embed.cmake
  DEPENDS ${builtin_files} ${builtin_source}.list cmake/Embed.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Embedding tables, themes and the web page")
set_property(SOURCE ${builtin_source} PROPERTY COMPILE_OPTIONS -Wno-overlength-strings)

# The list of commands, one for each file in src/cli/commands.
file(GLOB command_files CONFIGURE_DEPENDS src/cli/commands/*.cpp)
foreach(file IN LISTS command_files)
  cmake_path(GET file STEM stem)
  string(REPLACE "_" "-" name ${stem})
  string(APPEND command_declarations "Command ${stem}_command();\n")
  string(APPEND command_entries "{\"${name}\", ${stem}_command},\n")
endforeach()
set(commands_source ${PROJECT_BINARY_DIR}/generated/command_entries.cpp)
file(CONFIGURE OUTPUT ${commands_source} CONTENT [[
#include "cli/commands/parsing/command.hpp"
namespace starlane::cli {
@command_declarations@
const std::vector<CommandEntry>& command_entries() {
  static const std::vector<CommandEntry> entries{
@command_entries@};
  return entries;
}
}
]] @ONLY)

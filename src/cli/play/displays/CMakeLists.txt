# Each file here implements cli/play/display.hpp, and one of them is linked.
function(starlane_display name)
  add_library(${name}_display STATIC EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(${name}_display PRIVATE cli ${ARGN})
endfunction()

starlane_display(none)
if(NOT STARLANE_FULL_SCREEN)
  target_link_libraries(cli PRIVATE none_display)
  return()
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  starlane_system_library(ncurses curses.h ncursesw tinfo)
else()
  starlane_system_library(ncurses curses.h ncurses)
endif()
starlane_display(ncurses starlane::ncurses ${CMAKE_DL_LIBS})
target_link_libraries(cli PRIVATE ncurses_display)

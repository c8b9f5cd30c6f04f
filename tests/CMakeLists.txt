find_package(Catch2 REQUIRED)
find_package(PNG REQUIRED)
starlane_system_library(vterm vterm.h vterm)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC cli Catch2::Catch2WithMain PRIVATE starlane::vterm)
set_property(SOURCE support/shell.cpp PROPERTY COMPILE_DEFINITIONS
             SOURCE_DIR="${PROJECT_SOURCE_DIR}" BINARY_DIR="${PROJECT_BINARY_DIR}")
starlane_compile_quickly(test_support <support/catch.hpp>)
# Tests spend their time in the code under test, so optimising them would only slow the build.
target_compile_options(test_support PUBLIC -O0)

# A program for each folder, with all that lies beneath it: games/opend6 makes build/games_opend6_test. There are few
# because each costs seconds to compile and to lint, however little it holds.
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(TRANSFORM test_files REPLACE "^((games/)?[^/]+)/.*" "\\1" OUTPUT_VARIABLE test_folders)
list(REMOVE_DUPLICATES test_folders)
foreach(folder IN LISTS test_folders)
  string(REPLACE "/" "_" name ${folder}_test)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/fuzz/main\\.cpp$")
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE test_support)
  add_dependencies(${name} starlane)
  if(STARLANE_UNITY)
    starlane_compile_quickly(${name})
  else()
    target_precompile_headers(${name} REUSE_FROM test_support)
  endif()
  add_test(NAME ${name} COMMAND ${name})
endforeach()
target_link_libraries(render_test PRIVATE PNG::PNG)

# Debian's own Python is the one that has its python3-selenium.
find_program(BROWSER_TEST_PYTHON python3 HINTS /usr/bin)
set(screenshots ${PROJECT_BINARY_DIR}/screenshots)
file(MAKE_DIRECTORY ${screenshots})
add_test(NAME web_test COMMAND ${BROWSER_TEST_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/web/page_test.py
         $<TARGET_FILE:starlane> WORKING_DIRECTORY ${screenshots})

# The fuzzers that fuzz_test runs on the cases kept for them, as one libFuzzer program.
file(GLOB fuzzer_sources CONFIGURE_DEPENDS fuzz/*fuzzers.cpp)
if(STARLANE_FUZZ)
  add_executable(fuzz fuzz/main.cpp ${fuzzer_sources})
  target_link_libraries(fuzz PRIVATE cli -fsanitize=fuzzer)
  starlane_compile_quickly(fuzz)
else()
  add_library(fuzz OBJECT fuzz/main.cpp)
endif()
target_include_directories(fuzz PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

cmake_minimum_required(VERSION 3.21)
project(starlane VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Star sectors, maps, oracles and solo campaigns for science-fiction tabletop games")

include(CMakeDependentOption)
option(STARLANE_CAIRO "Write PDF and PNG, with cairo and Pango" ON)
option(STARLANE_LINE_EDITOR "Give the prompt history and completion, with libedit" ON)
option(STARLANE_FULL_SCREEN "Play on a full screen, with ncursesw" ON)
cmake_dependent_option(STARLANE_TESTS "Build the tests" ON "STARLANE_CAIRO;STARLANE_LINE_EDITOR;STARLANE_FULL_SCREEN" OFF)
option(STARLANE_UNITY "Compile each folder in a few large units: quicker from scratch, slower after an edit" ON)
option(STARLANE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(STARLANE_FUZZ "Build the fuzz targets with libFuzzer; needs Clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Libraries.cmake)
include(cmake/Folders.cmake)
include(cmake/Generated.cmake)

# Includes point one way: a folder sees only the headers of those that it USES.
starlane_folder(src/core USES fmt::fmt-header-only PRIVATE starlane::utf8proc starlane::pcg SOURCES ${builtin_source})
starlane_folder(src/document USES core PRIVATE starlane::yaml starlane::yaml-cpp nlohmann_json::nlohmann_json
                Iconv::Iconv)
starlane_folder(src/sector USES document)
starlane_folder(src/oracle USES document PRIVATE starlane::cmark-gfm starlane::gumbo)
starlane_folder(generators USES sector oracle)
starlane_folder(src/foreign USES generators PRIVATE starlane::pugixml Iconv::Iconv)
starlane_folder(render USES sector Threads::Threads EXCLUDE "/render/painter/")
starlane_folder(src/engine USES sector oracle)
starlane_folder(src/games/star_trader USES engine generators render)
# The advised bot spends its time in small loops over ports and loads.
target_compile_options(star_trader PRIVATE $<$<CONFIG:Release>:-O3>)
starlane_folder(src/games/five_parsecs USES engine generators)
starlane_folder(src/games/opend6 USES engine generators)
starlane_folder(src/games/freeform USES engine generators render)
starlane_folder(src/simulate USES star_trader Threads::Threads)
starlane_folder(src/cli USES simulate five_parsecs opend6 freeform foreign PRIVATE CLI11::CLI11 SOURCES ${commands_source}
                EXCLUDE "/main\\.cpp$|/line_editors/|/displays/"
                ALONE src/cli/commands/parsing/parse.cpp src/cli/pictures/painter.cpp)
add_subdirectory(src/cli/play/line_editors)
add_subdirectory(src/cli/play/displays)
target_compile_definitions(cli PRIVATE STARLANE_VERSION="${PROJECT_VERSION}")

add_executable(starlane src/cli/main.cpp)
target_link_libraries(starlane PRIVATE cli)
starlane_start_quickly(starlane)

if(STARLANE_CAIRO)
  add_subdirectory(render/painter)
endif()

include(cmake/Install.cmake)

if(STARLANE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

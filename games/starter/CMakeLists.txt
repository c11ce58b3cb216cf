cmake_minimum_required(VERSION 3.21)
project(starter LANGUAGES C)

set(CMAKE_C_STANDARD 17)
# The $<0:> keeps Visual Studio from adding a folder for Debug or Release.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin$<0:>")

# Pogo is sought in CMAKE_PREFIX_PATH, then where the `pogo` that wrote this game was installed.
if(NOT TARGET pogo::pogo)
  find_package(pogo 0.2 REQUIRED HINTS "")
endif()

# The rules are a library, so that the game and its test can share them.
add_library(rules STATIC src/crumbling.c src/rules.c)
target_include_directories(rules PUBLIC src)
target_link_libraries(rules PUBLIC pogo::pogo)

# Add each C file that you write to this list.
add_executable(game
  src/art.c
  src/game.c
  src/levels.c
  src/main.c
  src/save.c
  src/sounds.c
  src/stage.c
  src/screens/ending.c
  src/screens/error.c
  src/screens/maps.c
  src/screens/pause.c
  src/screens/play.c
  src/screens/title.c
  src/screens/widgets.c)
set_target_properties(game PROPERTIES OUTPUT_NAME "${PROJECT_NAME}")
target_link_libraries(game PRIVATE rules)
# The game reads assets/ as it runs, and reloads what you change. A release build embeds it.
pogo_add_assets(game NAME assets FOLDER assets)
# On Windows this copies pogo.dll beside the game, and gives a release build no console.
pogo_windows_program(game GUI)

# One test for each map in assets/levels.
enable_testing()
add_executable(check_level tests/check_level.c)
target_link_libraries(check_level PRIVATE rules)
pogo_list_assets(levels FOLDER assets PATTERN "levels/*.tmx")
foreach(level IN LISTS levels)
  add_test(NAME "${level}" COMMAND check_level "${PROJECT_SOURCE_DIR}/assets" "${level}")
endforeach()

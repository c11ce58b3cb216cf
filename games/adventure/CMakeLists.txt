cmake_minimum_required(VERSION 3.21)
project(lanternfall LANGUAGES C)

set(CMAKE_C_STANDARD 17)
# The $<0:> keeps Visual Studio from adding a folder for Debug or Release.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin$<0:>")

# Pogo is sought in CMAKE_PREFIX_PATH, then where the `pogo` that wrote this game was installed.
if(NOT TARGET pogo::pogo)
  find_package(pogo 0.2 REQUIRED HINTS "")
endif()

# The rules are a library, so that the game and its tests can share them.
add_library(adventure_rules STATIC src/crab.c src/rules.c)
target_include_directories(adventure_rules PUBLIC src)
target_link_libraries(adventure_rules PUBLIC pogo::pogo)

add_executable(adventure src/main.c)
set_target_properties(adventure PROPERTIES OUTPUT_NAME "${PROJECT_NAME}")
target_link_libraries(adventure PRIVATE adventure_rules)
# The game reads assets/ as it runs, and reloads what you change. A release build embeds it.
pogo_add_assets(adventure NAME assets FOLDER assets)
# On Windows this copies pogo.dll beside the game, and gives a release build no console.
pogo_windows_program(adventure GUI ICON icon.png)

# One test searches the whole world, and the other plays the route that it found in the game itself.
enable_testing()
add_executable(check_world tests/check_world.c)
target_link_libraries(check_world PRIVATE adventure_rules)
add_test(NAME world/check COMMAND check_world "${PROJECT_SOURCE_DIR}/assets")
add_test(NAME world/replay COMMAND adventure --headless --replay route.replay)
set_tests_properties(world/check PROPERTIES LABELS slow FIXTURES_SETUP route)
set_tests_properties(world/replay PROPERTIES LABELS slow FIXTURES_REQUIRED route
                     PASS_REGULAR_EXPRESSION "result=won")

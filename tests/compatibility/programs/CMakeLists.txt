# Builds release 0.1's own examples, starter game and tutorial against an installed Pogo.
# `./dev compat` takes them from git into the folder OLD, and changes nothing in them.
cmake_minimum_required(VERSION 3.21)
project(old_programs LANGUAGES C)

find_package(pogo 0.1 REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# What the examples expect of the project around them.
include("${OLD}/cmake/PogoCompile.cmake")
set(POGO_SDL_MAJOR ${pogo_SDL_MAJOR})
find_package(SDL${POGO_SDL_MAJOR} REQUIRED CONFIG)
set(POGO_SDL_TARGET SDL${POGO_SDL_MAJOR}::SDL${POGO_SDL_MAJOR})

add_subdirectory("${OLD}/examples" examples)
add_subdirectory("${OLD}/games/starter" starter)

execute_process(
  COMMAND "${CMAKE_COMMAND}" "-DPAGE=${OLD}/docs/tutorial.md" "-DFOLDER=${OLD}/tutorial"
          -P "${OLD}/tests/tutorial/extract.cmake"
  COMMAND_ERROR_IS_FATAL ANY)
foreach(name ball hop check)
  add_executable(${name} "${OLD}/tutorial/${name}.c")
  target_link_libraries(${name} PRIVATE pogo::pogo)
endforeach()

# Examples that are played from a script of key presses, in place of pogo_run.
foreach(name controller rewind tiled_map)
  add_executable(driven_${name} $<TARGET_OBJECTS:example_${name}>
                                "${OLD}/tests/examples/drivers/keys.c")
  target_link_libraries(driven_${name} PRIVATE example_props)
  target_link_options(driven_${name} PRIVATE "LINKER:--wrap=pogo_run")
endforeach()

# Each C file here but props.c is an example, built as build/examples/NAME. So is each folder but
# assets.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/examples")

add_library(example_props STATIC props.c)
pogo_own_target(example_props)
pogo_embed(example_props NAME assets FOLDER assets)
target_link_libraries(example_props PUBLIC pogo::pogo)

add_custom_target(examples_all)

function(pogo_add_example name)
  add_executable(example_${name} ${ARGN})
  pogo_own_target(example_${name})
  set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name})
  add_dependencies(examples_all example_${name})
endfunction()

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.c)
list(REMOVE_ITEM sources props.c)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  pogo_add_example(${name} ${source})
  target_link_libraries(example_${name} PRIVATE example_props)
endforeach()
target_link_libraries(example_sdl_loop PRIVATE ${POGO_SDL_TARGET})
target_compile_definitions(example_sdl_loop PRIVATE POGO_SDL_MAJOR=${POGO_SDL_MAJOR})

pogo_add_example(check_model check_model/main.c check_model/robot.c)
target_link_libraries(example_check_model PRIVATE pogo::core)

add_library(duel_rules STATIC duel/arena.c duel/bot.c duel/rules.c)
pogo_own_target(duel_rules)
pogo_embed(duel_rules NAME duel_assets FOLDER duel/assets)
target_include_directories(duel_rules PUBLIC duel)
target_link_libraries(duel_rules PUBLIC pogo::pogo)

pogo_add_example(duel duel/draw_hud.c duel/draw_match.c duel/look.c duel/main.c)
target_link_libraries(example_duel PRIVATE duel_rules)

add_library(grapple_rules STATIC grapple/hook.c grapple/rules.c grapple/spider.c)
pogo_own_target(grapple_rules)
pogo_embed(grapple_rules NAME grapple_assets FOLDER grapple/assets)
target_include_directories(grapple_rules INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(grapple_rules PUBLIC pogo::pogo)

pogo_add_example(grapple grapple/main.c)
target_link_libraries(example_grapple PRIVATE grapple_rules)

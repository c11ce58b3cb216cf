function(pogo_add_library target alias)
  pogo_sources_in(sources ${ARGN})
  add_library(${target} STATIC ${sources})
  add_library(pogo::${alias} ALIAS ${target})
  pogo_own_target(${target})
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${alias} C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target}
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  target_compile_options(${target} PRIVATE
    $<$<C_COMPILER_ID:GNU,Clang>:-fno-semantic-interposition -fno-math-errno>)
endfunction()

pogo_add_library(pogo_core core core sim physics level platformer)
# A fused multiply-add rounds differently, so a game's own step must be compiled without it too.
target_compile_options(pogo_core PUBLIC $<$<C_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
target_link_libraries(pogo_core PUBLIC $<$<PLATFORM_ID:Linux,FreeBSD,OpenBSD,NetBSD>:m>)

if(POGO_CORE_ONLY)
  return()
endif()

include(../cmake/PogoDependencies.cmake)
pogo_add_library(pogo_all pogo gfx audio formats platform app kit)
set_target_properties(pogo_all PROPERTIES OUTPUT_NAME pogo)
target_compile_definitions(pogo_all PUBLIC POGO_SDL_MAJOR=${POGO_SDL_MAJOR})
target_link_libraries(pogo_all PUBLIC pogo_core ${POGO_SDL_TARGET} PRIVATE ${POGO_DEPENDENCIES})
pogo_embed(pogo_all NAME pogo__kit_files FOLDER kit/assets)

# Each source is compiled once, for both the static and the shared library. Inside a build,
# pogo::core and pogo::pogo are the static ones.

# What a program that links `target` inherits.
function(pogo_usage target)
  target_include_directories(${target} PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  # A fused multiply-add rounds differently, so a game's own step must be compiled without it too.
  target_compile_options(${target} PUBLIC
    "$<$<COMPILE_LANG_AND_ID:C,GNU,Clang,AppleClang>:-ffp-contract=off>"
    "$<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-ffp-contract=off>")
  target_link_libraries(${target} PUBLIC $<$<PLATFORM_ID:Linux,FreeBSD,OpenBSD,NetBSD>:m>)
endfunction()

function(pogo_add_objects target)
  pogo_sources_in(sources ${ARGN})
  add_library(${target} OBJECT ${sources})
  pogo_own_target(${target})
  pogo_usage(${target})
  set_target_properties(${target} PROPERTIES C_VISIBILITY_PRESET hidden)
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  if(NOT EMSCRIPTEN) # which has no shared libraries, and no errno from maths
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE
      $<$<C_COMPILER_ID:GNU,Clang>:-fno-semantic-interposition -fno-math-errno>)
  endif()
endfunction()

# Makes the libraries `target` and `target`_shared, which are pogo::`name` and lib`file`.
function(pogo_add_libraries target name file)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "OBJECTS;LINKS")
  list(TRANSFORM arg_OBJECTS REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>")
  add_library(${target} STATIC ${arg_OBJECTS})
  add_library(pogo::${name} ALIAS ${target})
  pogo_usage(${target})
  target_link_libraries(${target} PRIVATE ${arg_LINKS})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${file} EXPORT_NAME ${name}_static)
  if(WIN32)
    _pogo_windows_usage(${target} "${POGO_WINDOWS_FOLDER}")
  endif()
  if(POGO_INSTALL)
    add_library(${target}_shared SHARED ${arg_OBJECTS})
    pogo_usage(${target}_shared)
    target_link_libraries(${target}_shared PRIVATE ${arg_LINKS})
    target_link_options(${target}_shared PRIVATE
      "$<$<PLATFORM_ID:Linux>:-Wl,--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map>")
    # A minor release may add fields to structs, so it needs a rebuild and has its own soname.
    set_target_properties(${target}_shared PROPERTIES
      OUTPUT_NAME ${file} EXPORT_NAME ${name} INSTALL_RPATH_USE_LINK_PATH ON
      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    if(WIN32)
      pogo_windows_library(${target}_shared ${file})
    endif()
  endif()
endfunction()

pogo_add_objects(pogo_core_objects
  core sim search physics level meaning platformer check generate)
include(os/backends.cmake)
target_sources(pogo_core_objects PRIVATE ${os_sources})
pogo_add_libraries(pogo_core core pogo-core OBJECTS pogo_core_objects LINKS ${os_links})

if(POGO_CORE_ONLY)
  return()
endif()

pogo_add_objects(pogo_all_objects gfx audio formats translation platform input save flags ui app kit)
target_compile_definitions(pogo_all_objects PRIVATE POGO_SDL_MAJOR=${POGO_SDL_MAJOR})
target_link_libraries(pogo_all_objects PRIVATE ${POGO_DEPENDENCIES})
if(EMSCRIPTEN)
  # With these macros, Emscripten's <emmintrin.h> turns SSE2 into WebAssembly's vector instructions.
  target_compile_options(pogo_all_objects PRIVATE -msimd128)
  target_compile_definitions(pogo_all_objects PRIVATE __SSE__ __SSE2__)
endif()
pogo_embed(pogo_all_objects NAME pogo__kit_files FOLDER kit/assets)
pogo_embed(pogo_all_objects NAME pogo__translation_files FOLDER translation ONLY lang)
pogo_embed(pogo_all_objects NAME pogo__glsl_files FOLDER platform/gl/glsl)
# The whole library holds the core too, since it calls the core's hidden functions.
pogo_add_libraries(pogo_all pogo pogo
  OBJECTS pogo_core_objects pogo_all_objects LINKS ${POGO_DEPENDENCIES} ${os_links})

# Each tests/<area>/test_<name>.c is a cmocka program, and the test <area>/<name>.

find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED QUIET IMPORTED_TARGET cmocka)

set(system posix)
if(WIN32)
  set(system windows)
endif()
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c support/${system}/*.c)
add_library(test_support STATIC ${support_sources})
pogo_own_target(test_support)
target_include_directories(test_support PUBLIC . "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(test_support PUBLIC pogo::pogo ${POGO_SDL_TARGET} PkgConfig::cmocka)
target_compile_definitions(test_support PUBLIC
  _DEFAULT_SOURCE
  POGO_SDL_MAJOR=${POGO_SDL_MAJOR}
  "TEST_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\""
  "TEST_PROGRAM_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\""
  "TEST_SCRATCH_DIR=\"${CMAKE_CURRENT_BINARY_DIR}/scratch\"")
# See support/allocations.h.
target_link_options(test_support PUBLIC
  "LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc"
  "LINKER:--wrap=pogo__array_add,--wrap=pogo__array_append"
  "LINKER:--wrap=pogo__arena_allocate,--wrap=pogo__arena_copy"
  "LINKER:--undefined=__wrap_malloc")
if(WIN32)
  include(support/windows/tests.cmake)
endif()

# Adds the tests of the calling folder. Its other C files are helpers that they share.
#   LIBRARIES    more targets to link
#   PROGRAMS     programs that the tests run
#   NEEDS_POSIX  pairs of a test's name and why none of it can be built for Windows
#   WINDOWS      the names of tests that are for Windows alone
function(pogo_add_tests)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "LIBRARIES;PROGRAMS;NEEDS_POSIX;WINDOWS")
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME area)
  file(GLOB tests CONFIGURE_DEPENDS test_*.c)
  file(GLOB helpers CONFIGURE_DEPENDS *.c)
  list(REMOVE_ITEM helpers ${tests})
  set(libraries test_support ${arg_LIBRARIES})
  if(helpers)
    add_library(${area}_test_helpers STATIC ${helpers})
    pogo_own_target(${area}_test_helpers)
    target_link_libraries(${area}_test_helpers PUBLIC ${libraries})
    set(libraries ${area}_test_helpers)
  endif()

  add_custom_target(${area}_tests)
  foreach(source IN LISTS tests)
    cmake_path(GET source STEM stem)
    string(REGEX REPLACE "^test_" "" name "${stem}")
    list(FIND arg_NEEDS_POSIX ${name} place)
    if(WIN32 AND place GREATER -1)
      math(EXPR place "${place} + 1")
      list(GET arg_NEEDS_POSIX ${place} reason)
      add_test(NAME ${area}/${name} COMMAND "${CMAKE_COMMAND}" -E echo
        "skipped because ${reason}\n[  SKIPPED ] all")
      set_tests_properties(${area}/${name} PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED)
      continue()
    elseif(NOT WIN32 AND name IN_LIST arg_WINDOWS)
      continue()
    endif()
    set(target test_${area}_${name})
    add_executable(${target} "${source}")
    pogo_own_target(${target})
    set_target_properties(${target} PROPERTIES
      POGO_IS_TEST ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    # Time goes into compiling a test, not into its own few lines.
    target_compile_options(${target} PRIVATE -O0)
    target_link_libraries(${target} PRIVATE ${libraries})
    add_dependencies(${area}_tests ${target} ${arg_PROGRAMS})
    add_test(NAME ${area}/${name} COMMAND ${target})
    # No picture may depend on this machine's fonts, so a test that wants some names their folder.
    set_tests_properties(${area}/${name} PROPERTIES TIMEOUT 180 SKIP_RETURN_CODE 77
      ENVIRONMENT "POGO_FONT_DIR=${PROJECT_BINARY_DIR}/no-fonts;LANG=C.UTF-8;LANGUAGE=")
  endforeach()
endfunction()

pogo_add_each_subdirectory(.)

# These tests hold the whole tool, so that they can stand in for a function that it calls.
pogo_add_tests(PROGRAMS pogo NEEDS_POSIX
  memory "it redirects its own output, and runs sh"
  music "it takes the place of main")
if(WIN32)
  return()
endif()

pkg_check_modules(minizip REQUIRED QUIET IMPORTED_TARGET minizip)
foreach(test IN ITEMS test_tool_inside_memory test_tool_inside_music)
  target_link_libraries(${test} PRIVATE $<TARGET_OBJECTS:pogo> pogo::pogo PkgConfig::minizip)
  target_link_options(${test} PRIVATE "LINKER:--wrap=main")
  add_dependencies(${test} pogo)
endforeach()
target_link_options(test_tool_inside_music PRIVATE "LINKER:--wrap=pogo_run")
target_compile_definitions(test_tool_inside_memory PRIVATE "TEST_CMAKE=\"${CMAKE_COMMAND}\"")
# `pogo export` seeks its script in the folder above the program's.
set_target_properties(test_tool_inside_memory PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tool_inside")
# It runs the tool some thousands of times, which is slow under the sanitizers.
set_tests_properties(tool_inside/memory PROPERTIES TIMEOUT 600)

# One plain C program that pins the hashes of long runs. It is an ordinary test, and also a project
# of its own, which ./dev cross builds with other compilers and for other machines.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.21)
  project(pogo_cross LANGUAGES C)
  set(POGO_CORE_ONLY ON)
  add_subdirectory(../.. pogo)
  add_subdirectory(../../games/jumper/rules jumper_rules)
elseif(NOT TARGET jumper_rules)
  return()
endif()

pogo_sources_in(sources .)
add_executable(test_cross_hashes ${sources})
pogo_own_target(test_cross_hashes)
set_target_properties(test_cross_hashes PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
# random_world.c makes its levels as a reader does.
target_include_directories(test_cross_hashes PRIVATE ../../src)
target_link_libraries(test_cross_hashes PRIVATE jumper_rules pogo::core)
add_custom_target(cross_tests DEPENDS test_cross_hashes)
add_test(NAME cross/hashes COMMAND test_cross_hashes)

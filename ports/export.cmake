# What `pogo export` runs: cmake -D WORK=<folder> -P ports/export.cmake
#
# The request is in <folder>, a file for each value, so that no name is ever read as a list or a
# command. The answer is left there too: game.zip, or else the reason in `failure`.
cmake_minimum_required(VERSION 3.21)

# The steps run apart, so that a failure is told once and without CMake's call stack.
execute_process(
  COMMAND "${CMAKE_COMMAND}" "-DWORK=${WORK}" -P "${CMAKE_CURRENT_LIST_DIR}/export/steps.cmake"
  ERROR_VARIABLE errors RESULT_VARIABLE result)
if(NOT result EQUAL 0 AND NOT EXISTS "${WORK}/failure")
  file(WRITE "${WORK}/failure" "CMake stopped (${result}) ${errors}")
endif()

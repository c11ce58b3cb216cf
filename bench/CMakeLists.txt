# pogo-bench. Each cases/<name>.c defines the rows bench_<name>, and is found by its file name.

find_package(PkgConfig REQUIRED)
pkg_check_modules(pixman REQUIRED QUIET IMPORTED_TARGET pixman-1)
pkg_check_modules(parsers REQUIRED QUIET IMPORTED_TARGET expat jansson zlib)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)

file(GLOB case_files CONFIGURE_DEPENDS cases/*.c)
set(case_list "")
foreach(file IN LISTS case_files)
  cmake_path(GET file STEM name)
  string(APPEND case_list " X(bench_${name})")
endforeach()
file(CONFIGURE OUTPUT case_list.h CONTENT "#define FOR_EACH_CASE_FILE(X)${case_list}\n")

pogo_sources_in(sources .)
add_executable(pogo-bench EXCLUDE_FROM_ALL ${sources}
  ../tests/cross/maze.c ../tests/cross/random_world.c)
pogo_own_target(pogo-bench)
target_include_directories(pogo-bench PRIVATE . ../src "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(pogo-bench PRIVATE
  _XOPEN_SOURCE=700 POGO_SDL_MAJOR=${POGO_SDL_MAJOR}
  BENCH_JUMPER_PROGRAM="$<TARGET_FILE:pogo-jumper>" BENCH_DATA_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(pogo-bench pogo-jumper)
target_link_libraries(pogo-bench PRIVATE
  jumper_game pogo::pogo ${POGO_SDL_TARGET} PkgConfig::pixman PkgConfig::parsers "${CHIPMUNK_LIBRARY}")

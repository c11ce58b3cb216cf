# The game that levels are exported as: the levels.c that `pogo export` wrote.
cmake_minimum_required(VERSION 3.21)
project(levels LANGUAGES C)

find_package(pogo REQUIRED)

file(READ "${PROJECT_BINARY_DIR}/request/program" program)

add_executable(levels "${PROJECT_BINARY_DIR}/request/levels.c")
set_target_properties(levels PROPERTIES C_STANDARD 17 OUTPUT_NAME "${program}"
                      _POGO_TEXTS "${PROJECT_BINARY_DIR}/request/levels.txt")
target_link_libraries(levels PRIVATE pogo::pogo)

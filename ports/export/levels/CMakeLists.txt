# The game that levels are exported as: tools/player, and the levels.c that `pogo export` wrote.
cmake_minimum_required(VERSION 3.21)
project(levels LANGUAGES C)

find_package(pogo REQUIRED)

set(player "${PROJECT_SOURCE_DIR}/../../../tools/player")
string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${player}")
file(GLOB sources CONFIGURE_DEPENDS "${pattern}/*.c")
file(READ "${PROJECT_BINARY_DIR}/request/program" program)

add_executable(levels ${sources} "${PROJECT_BINARY_DIR}/request/levels.c")
set_target_properties(levels PROPERTIES C_STANDARD 17 OUTPUT_NAME "${program}")
target_include_directories(levels PRIVATE "${player}")
target_link_libraries(levels PRIVATE pogo::pogo)

# Builds the libraries that Pogo needs, static, for one target, into the user's cache.
#
#     cmake -D FOR=web|windows|linux [-D TESTS=ON] -P ports/build.cmake
#
# It prints the path of a toolchain file with which any CMake project finds them; progress goes to
# standard error. TESTS adds what only the tool and the tests need. See docs/export.md.
cmake_minimum_required(VERSION 3.21)

include("${CMAKE_CURRENT_LIST_DIR}/ports.cmake")
build_ports(toolchain)
execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "${toolchain}")

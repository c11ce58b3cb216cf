# Compiles each public header alone, as C17 and as C++17, with stricter warnings than Pogo's own.

file(GLOB headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/include/pogo"
     "${PROJECT_SOURCE_DIR}/include/pogo/*.h")
set(sources "")
foreach(header IN LISTS headers)
  # Twice, to try its guard.
  file(CONFIGURE OUTPUT "${header}.c" CONTENT "#include <pogo/${header}>\n#include <pogo/${header}>\n")
  list(APPEND sources "${header}.c")
endforeach()

set(flags -fsyntax-only "-I${PROJECT_SOURCE_DIR}/include" -Werror -Wall -Wextra -Wpedantic
    -Wconversion -Wsign-conversion -Wshadow -Wcast-qual -Wdouble-promotion -Wundef
    -Wredundant-decls)
add_test(NAME headers/c
  COMMAND "${CMAKE_C_COMPILER}" -std=c17 ${flags} -Wstrict-prototypes -Wmissing-prototypes ${sources})

find_program(POGO_TEST_CXX NAMES c++ g++ clang++ REQUIRED)
add_test(NAME headers/cpp
  COMMAND "${POGO_TEST_CXX}" -x c++ -std=c++17 ${flags} -Wdeprecated-enum-float-conversion ${sources})

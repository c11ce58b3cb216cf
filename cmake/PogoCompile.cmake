# How Pogo's own sources are compiled. Nothing here reaches a project that uses Pogo.

# Gives a target the project's language standard and warnings.
function(pogo_own_target target)
  set_target_properties(${target} PROPERTIES C_STANDARD 17 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  if(MSVC)
    return()
  endif()
  # Constants are enumerators here, which a recent clang's -Wconversion will not mix with floats.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wconversion -Wshadow -Wvla -Wformat=2
    $<$<C_COMPILER_ID:Clang>:-Wno-enum-float-conversion>
    $<$<COMPILE_LANGUAGE:C>:-Wpedantic -Wstrict-prototypes -Wmissing-prototypes>
    $<$<BOOL:${POGO_WERROR}>:-Werror>)
  if(MINGW) # its isnan and isfinite set this off
    target_compile_options(${target} PRIVATE -Wno-float-conversion)
  endif()
endfunction()

# Sets `result` to the C files in and below the given folders.
function(pogo_sources_in result)
  list(TRANSFORM ARGN APPEND "/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Adds every folder directly inside `parent` that has a CMakeLists.txt.
function(pogo_add_each_subdirectory parent)
  file(GLOB lists CONFIGURE_DEPENDS "${parent}/*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory("${folder}")
  endforeach()
endfunction()

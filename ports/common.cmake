# What the scripts in this folder share: the cache, messages, and running a step.
include_guard()

set(ports "${CMAKE_CURRENT_LIST_DIR}")

if(NOT "$ENV{POGO_CACHE}" STREQUAL "")
  set(cache "$ENV{POGO_CACHE}")
elseif(CMAKE_HOST_WIN32)
  set(cache "$ENV{LOCALAPPDATA}/pogo")
elseif(IS_ABSOLUTE "$ENV{XDG_CACHE_HOME}")
  set(cache "$ENV{XDG_CACHE_HOME}/pogo")
else()
  set(cache "$ENV{HOME}/.cache/pogo")
endif()
file(TO_CMAKE_PATH "${cache}" cache)
cmake_path(ABSOLUTE_PATH cache NORMALIZE)

# In an export, which sets WORK, standard error is kept back: see export.cmake.
function(say text)
  if(DEFINED WORK)
    file(WRITE "${WORK}/said" "${text}\n")
    execute_process(COMMAND "${CMAKE_COMMAND}" -E cat "${WORK}/said")
  else()
    message(NOTICE "${text}")
  endif()
endfunction()

# Stops with a message. The space before it keeps CMake from wrapping a command in it.
function(fail text)
  if(DEFINED WORK)
    file(WRITE "${WORK}/failure" "${text}")
  endif()
  message(FATAL_ERROR " ${text}")
endfunction()

# Holds `path` until the calling function returns. The system frees it if the process dies.
macro(lock path)
  file(LOCK "${path}.lock" GUARD FUNCTION TIMEOUT 0 RESULT_VARIABLE is_busy)
  if(is_busy)
    say("Waiting for another build to finish with ${path}")
    file(LOCK "${path}.lock" GUARD FUNCTION)
  endif()
endmacro()

# run(<what> [IN <folder>] COMMAND <argument>...): silent unless it fails. No shell is involved.
function(run what)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "IN" "COMMAND")
  execute_process(COMMAND ${arg_COMMAND} WORKING_DIRECTORY "${arg_IN}"
                  OUTPUT_VARIABLE output ERROR_VARIABLE output RESULT_VARIABLE result)
  if(NOT result EQUAL 0)
    say("${output}")
    fail("cannot ${what}; the cause is above")
  endif()
endfunction()

# A short name for whatever `text` describes.
function(key_of result text)
  string(SHA256 hash "${text}")
  string(SUBSTRING "${hash}" 0 12 hash)
  set(${result} "${hash}" PARENT_SCOPE)
endfunction()

# A path as a pattern that matches only itself.
function(glob_literal result path)
  string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${path}")
  set(${result} "${pattern}" PARENT_SCOPE)
endfunction()

# Writes a file that another process may be reading.
function(write_whole path text)
  string(RANDOM suffix)
  file(WRITE "${path}.${suffix}" "${text}")
  file(RENAME "${path}.${suffix}" "${path}")
endfunction()

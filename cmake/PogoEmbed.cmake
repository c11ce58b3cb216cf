# CMake passes over a C source without a word in a project that has only C++.
function(_pogo_require_c caller)
  if(NOT CMAKE_C_COMPILER_LOADED)
    message(FATAL_ERROR "${caller} writes a C file, so add C to the project's languages:\n"
                        "  project(${PROJECT_NAME} LANGUAGES C CXX)")
  endif()
endfunction()

# pogo_embed(<target> NAME <identifier> FOLDER <folder> [ONLY <name>...])
#
# Compiles every file in and below <folder> into <target>, as
#
#     extern const pogo_files <identifier>;
#
# Loaders find each file by its path relative to the folder. With ONLY, just the files and folders
# so named in <folder> are taken.
function(pogo_embed target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME;FOLDER" "ONLY")
  _pogo_require_c(pogo_embed)
  if(NOT arg_NAME MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
    message(FATAL_ERROR "pogo_embed: NAME must be a C identifier, not '${arg_NAME}'")
  endif()
  cmake_path(ABSOLUTE_PATH arg_FOLDER NORMALIZE OUTPUT_VARIABLE folder)
  if(NOT IS_DIRECTORY "${folder}")
    message(FATAL_ERROR "pogo_embed: there is no folder '${folder}'")
  endif()

  # A folder's name is text, even where it looks like a pattern.
  string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${folder}")
  set(files "")
  if(NOT arg_ONLY)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${pattern}/*")
  endif()
  foreach(name IN LISTS arg_ONLY)
    set(found "${folder}/${name}")
    if(IS_DIRECTORY "${found}")
      file(GLOB_RECURSE found CONFIGURE_DEPENDS "${pattern}/${name}/*")
    endif()
    list(APPEND files ${found})
  endforeach()
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/PogoEmbedScript.cmake")
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}_${arg_NAME}.c")
  # The list is a dependency too, so that removing a file rebuilds the source.
  set(listing "${CMAKE_CURRENT_BINARY_DIR}/${target}_${arg_NAME}.txt")
  file(CONFIGURE OUTPUT "${listing}" CONTENT "@files@" @ONLY)

  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${arg_NAME}" "-DFOLDER=${folder}" "-DLISTING=${listing}"
            "-DOUTPUT=${source}" -P "${script}"
    DEPENDS ${files} "${listing}" "${script}"
    COMMENT "Embedding ${arg_NAME}"
    VERBATIM)
  target_sources(${target} PRIVATE "${source}")
  set_property(TARGET ${target} PROPERTY _POGO_HAS_ASSETS ON) # so an export knows the game
  set_property(TARGET ${target} APPEND PROPERTY _POGO_TEXTS ${files}) # and which font it needs
endfunction()

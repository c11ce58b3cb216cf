# A game's assets: read from their folder while developing, and compiled in for release.

# pogo_add_assets(<target> NAME <identifier> FOLDER <folder>)
#
# Gives <target> the header <identifier>.h, which declares
#
#     pogo_files <identifier>(pogo_app *app);
#
# In a Debug build, or one with no type, those files are <folder> on disk, and `app` watches them
# for pogo_game.reload. In any other they are embedded. Setting POGO_EMBED_ASSETS to ON or OFF
# decides it whatever the type.
function(pogo_add_assets target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME;FOLDER" "")
  _pogo_require_c(pogo_add_assets)
  if(NOT arg_NAME MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
    message(FATAL_ERROR "pogo_add_assets: NAME must be a C identifier, not '${arg_NAME}'")
  endif()
  _pogo_find_assets(folder "${arg_FOLDER}")

  get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  if(DEFINED POGO_EMBED_ASSETS)
    set(may_embed ${POGO_EMBED_ASSETS})
    set(embeds "$<BOOL:${POGO_EMBED_ASSETS}>")
  else()
    set(embeds "$<NOT:$<OR:$<CONFIG:Debug>,$<CONFIG:>>>")
    set(may_embed ON)
    if(NOT is_multi_config AND type MATCHES "^(DEBUG)?$")
      set(may_embed OFF)
    endif()
  endif()
  if(may_embed)
    pogo_embed(${target} NAME ${arg_NAME}_embedded FOLDER "${folder}")
  endif()

  # The path is written as bytes, so that no character in it can break the source.
  string(HEX "${folder}" folder_bytes)
  string(REGEX REPLACE "(..)" "\\\\x\\1" folder_bytes "${folder_bytes}")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${target}_${arg_NAME}/${arg_NAME}")
  foreach(kind IN ITEMS h c)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/assets.${kind}.in" "${output}.${kind}" @ONLY)
  endforeach()
  target_sources(${target} PRIVATE "${output}.c")
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}_${arg_NAME}")
  target_compile_definitions(${target} PRIVATE "POGO_EMBEDS_${arg_NAME}=${embeds}")
endfunction()

# pogo_list_assets(<variable> FOLDER <folder> PATTERN <glob>)
#
# Lists the matching files by the paths that a loader takes. A build notices any that come or go.
function(pogo_list_assets result)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER;PATTERN" "")
  _pogo_find_assets(folder "${arg_FOLDER}")
  string(REGEX REPLACE "([][*?])" "[\\1]" literal "${folder}")
  file(GLOB paths RELATIVE "${folder}" CONFIGURE_DEPENDS "${literal}/${arg_PATTERN}")
  if(NOT paths)
    message(FATAL_ERROR "pogo_list_assets: nothing in '${folder}' matches '${arg_PATTERN}'")
  endif()
  set(${result} "${paths}" PARENT_SCOPE)
endfunction()

function(_pogo_find_assets result path)
  cmake_path(ABSOLUTE_PATH path NORMALIZE OUTPUT_VARIABLE folder)
  if(path STREQUAL "" OR NOT IS_DIRECTORY "${folder}")
    message(FATAL_ERROR "FOLDER must name a folder of assets, not '${path}'")
  endif()
  set(${result} "${folder}" PARENT_SCOPE)
endfunction()

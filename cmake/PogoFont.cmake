# The font that a web page or an export carries, since it cannot count on the system's.
include_guard(GLOBAL)

# Adds the sources and assets of `target`, and of the project's libraries that it links, to `texts`.
function(_pogo_gather_texts target)
  list(APPEND seen ${target})
  get_property(folder TARGET ${target} PROPERTY SOURCE_DIR)
  get_property(sources TARGET ${target} PROPERTY SOURCES)
  get_property(assets TARGET ${target} PROPERTY _POGO_TEXTS)
  list(APPEND texts ${assets})
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}" NORMALIZE)
    get_property(is_generated SOURCE "${source}" TARGET_DIRECTORY ${target} PROPERTY GENERATED)
    if(EXISTS "${source}" AND NOT is_generated)
      cmake_path(GET source PARENT_PATH beside)
      string(REGEX REPLACE "([][*?])" "[\\1]" beside "${beside}")
      file(GLOB headers "${beside}/*.h" "${beside}/*.hpp")
      list(APPEND texts "${source}" ${headers})
    endif()
  endforeach()
  get_property(libraries TARGET ${target} PROPERTY LINK_LIBRARIES)
  foreach(library IN LISTS libraries)
    if(TARGET "${library}" AND NOT library MATCHES "^pogo::" AND NOT library IN_LIST seen)
      _pogo_gather_texts(${library})
    endif()
  endforeach()
  set(seen ${seen} PARENT_SCOPE)
  set(texts "${texts}" PARENT_SCOPE)
endfunction()

# Compiles `font` into <target>, or if that is "", as much of a system font as its texts need. Call
# it from the target's folder, once the target is complete. A second call does nothing.
function(_pogo_carry_font target font)
  get_property(folder TARGET ${target} PROPERTY _POGO_FONT_FOLDER)
  if(folder)
    return()
  endif()
  _pogo_require_c("Carrying a font")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}_font")
  set(seen "")
  set(texts "")
  _pogo_gather_texts(${target})
  list(REMOVE_DUPLICATES texts)
  list(FILTER texts INCLUDE REGEX
       "\\.([ch](pp)?|cc|cxx|json|JSON|arb|t[ms][xj]|t[xj]|world|ldtkl?|txt|ini|xml|csv)$")
  file(CONFIGURE OUTPUT "${folder}/texts" CONTENT "@texts@" @ONLY)
  file(CONFIGURE OUTPUT "${folder}/given" CONTENT "@font@" @ONLY)

  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/PogoFontScript.cmake")
  file(GLOB own_words "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src/translation/lang/*")
  add_custom_command(
    OUTPUT "${folder}/font.c"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" -P "${script}"
    DEPENDS ${texts} ${font} ${own_words} "${folder}/texts" "${folder}/given" "${script}"
    COMMENT "Making the font of ${target}"
    VERBATIM)
  target_sources(${target} PRIVATE "${folder}/font.c")
  set_property(TARGET ${target} PROPERTY _POGO_FONT_FOLDER "${folder}")
endfunction()

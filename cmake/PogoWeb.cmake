# A game as a web page.

include("${CMAKE_CURRENT_LIST_DIR}/PogoFont.cmake")

# pogo_web_program(<target> [NAME <title>] [ICON <png>] [ID <text>])
#
# Under Emscripten, links <target> to run in Pogo's page, and writes everything that a web site needs
# to the folder <target>-web beside it, which its property POGO_WEB_FOLDER names. NAME is the
# target's by default. Saves are kept under ID, which is NAME by default. A later call, such as
# `pogo export` makes, changes only the options that it gives. Elsewhere it does nothing.
function(pogo_web_program target)
  if(NOT EMSCRIPTEN)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME;ICON;ID" "")
  get_target_property(folder ${target} POGO_WEB_FOLDER)
  if(NOT folder)
    _pogo_link_for_page(${target})
    cmake_language(EVAL CODE "cmake_language(DEFER CALL _pogo_give_page_a_font [[${target}]])")
  endif()
  if(DEFINED arg_ICON)
    cmake_path(ABSOLUTE_PATH arg_ICON NORMALIZE)
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${arg_ICON}")
  endif()
  foreach(option IN ITEMS NAME ICON ID)
    if(DEFINED arg_${option})
      set_property(TARGET ${target} PROPERTY _POGO_WEB_${option} "${arg_${option}}")
    endif()
  endforeach()
endfunction()

# A browser lends a game no fonts.
function(_pogo_give_page_a_font target)
  get_property(font TARGET ${target} PROPERTY POGO_FONT)
  if(font)
    cmake_path(ABSOLUTE_PATH font NORMALIZE)
  endif()
  _pogo_carry_font(${target} "${font}")
endfunction()

function(_pogo_link_for_page target)
  cmake_path(SET source NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src/os/web")
  # Asyncify suspends main, stack and all, while the browser has its turn. By ignoring calls through
  # pointers it rewrites only the few functions between main and pogo_app_wait.
  target_link_options(${target} PRIVATE
    "--js-library=${source}/library.js"
    -sASYNCIFY -sASYNCIFY_IGNORE_INDIRECT -sASYNCIFY_STACK_SIZE=32KB
    -sMODULARIZE -sEXPORT_NAME=createGame -sENVIRONMENT=web -sINVOKE_RUN=0 -sEXIT_RUNTIME
    -sEXPORTED_RUNTIME_METHODS=callMain,FS,ENV -sFORCE_FILESYSTEM
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sMAX_WEBGL_VERSION=2)

  # The options travel in files, where no character in them can break a command.
  set(settings "${CMAKE_CURRENT_BINARY_DIR}/${target}_page")
  string(REGEX REPLACE "([][*?])" "[\\1]" literal "${source}")
  file(GLOB_RECURSE inputs "${literal}/*")
  set_property(TARGET ${target} PROPERTY _POGO_WEB_NAME "${target}")
  foreach(option IN ITEMS NAME ICON ID)
    file(GENERATE OUTPUT "${settings}/${option}"
         CONTENT "$<TARGET_PROPERTY:${target},_POGO_WEB_${option}>")
    list(APPEND inputs "${settings}/${option}")
  endforeach()
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${inputs})

  get_target_property(output ${target} RUNTIME_OUTPUT_DIRECTORY)
  if(NOT output)
    set(output "${CMAKE_CURRENT_BINARY_DIR}")
  endif()
  set_target_properties(${target} PROPERTIES SUFFIX .js POGO_WEB_FOLDER "${output}/${target}-web")
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${target}>" "-DSETTINGS=${settings}"
            "-DFONT_LICENCE=${CMAKE_CURRENT_BINARY_DIR}/${target}_font/licence.txt"
            "-DIS_EXPORT=${POGO_EXPORT}" "-DFOLDER=${output}/${target}-web"
            -P "${source}/write_page.cmake")
endfunction()

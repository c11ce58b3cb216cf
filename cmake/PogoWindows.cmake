# What a program needs on Windows. Elsewhere pogo_windows_program() does nothing.

# pogo_windows_program(<target> [GUI] [ICON <png>] [NAME <title>])
#
# Copies pogo.dll beside <target>, if it uses it.
#
#   GUI   It has no console window, but in a Debug build or one with no type.
#   ICON  What Explorer and the taskbar show: a square PNG, best 256 pixels wide.
#   NAME  What Task Manager and the file's properties call it.
function(pogo_windows_program target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "GUI" "ICON;NAME" "")
  if(NOT WIN32)
    return()
  endif()
  if(arg_GUI)
    set_target_properties(${target} PROPERTIES
      WIN32_EXECUTABLE "$<NOT:$<OR:$<CONFIG:Debug>,$<CONFIG:>>>")
  endif()
  if(arg_GUI AND NOT MINGW) # or it would look for WinMain
    target_link_options(${target} PRIVATE "LINKER:/ENTRY:mainCRTStartup")
  endif()

  set(script "")
  if(arg_ICON)
    cmake_path(ABSOLUTE_PATH arg_ICON NORMALIZE)
    _pogo_icon_script(script "${arg_ICON}")
  endif()
  if(NOT "${arg_NAME}" STREQUAL "")
    _pogo_name_script(name_script "${arg_NAME}")
    string(APPEND script "${name_script}")
  endif()
  if(script)
    _pogo_add_resources(${target} "${script}")
  endif()
  _pogo_copy_libraries(${target})
endfunction()

# An icon may be a PNG as it is. Its bytes go in the script, since resource compilers stumble over
# paths. Resource type 3 is a picture, and 14 the list of an icon's pictures.
function(_pogo_icon_script result png)
  file(READ "${png}" bytes HEX)
  if(NOT bytes MATCHES "^89504e470d0a1a0a........49484452(........)(........)")
    message(FATAL_ERROR "pogo_windows_program: the icon '${png}' is not a PNG")
  endif()
  math(EXPR width "0x${CMAKE_MATCH_1}")
  math(EXPR height "0x${CMAKE_MATCH_2}")
  foreach(side IN ITEMS width height)
    if(${side} GREATER 255) # which the list writes as 0
      set(${side} 0)
    endif()
  endforeach()
  math(EXPR sides "${width} + 256 * ${height}")
  file(SIZE "${png}" size)
  string(REGEX REPLACE "(................................)" "\\1\",\n\"" bytes "${bytes}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" bytes "${bytes}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${png}")
  set(${result} "1 3 {\n\"${bytes}\"\n}\n1 14 {0, 1, 1, ${sides}, 0, 1, 32, ${size}L, 1}\n"
      PARENT_SCOPE)
endfunction()

function(_pogo_name_script result name)
  string(REPLACE "\\" "\\\\" name "${name}")
  string(REPLACE "\"" "\"\"" name "${name}")
  string(REGEX REPLACE "[\r\n]" " " name "${name}")
  set(${result} "#pragma code_page(65001)
1 VERSIONINFO FILEOS 4 FILETYPE 1 {
  BLOCK \"StringFileInfo\" { BLOCK \"040904B0\" {
    VALUE \"FileDescription\", \"${name}\"
    VALUE \"ProductName\", \"${name}\"
  } }
  BLOCK \"VarFileInfo\" { VALUE \"Translation\", 0x409, 1200 }
}
" PARENT_SCOPE)
endfunction()

# Compiles <stem>.rc to <stem>.o with MinGW's windres. A build would pass it the target's include
# folders, and it fails on those with spaces or quotes.
function(_pogo_compile_resources folder stem)
  execute_process(COMMAND "${CMAKE_RC_COMPILER}" -c 65001 -O coff ${stem}.rc ${stem}.o
    WORKING_DIRECTORY "${folder}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(_pogo_add_resources target script)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}_resources")
  set(old "")
  if(EXISTS "${folder}/resources.rc")
    file(READ "${folder}/resources.rc" old)
  endif()
  if(NOT old STREQUAL script)
    file(REMOVE "${folder}/resources.o")
    file(WRITE "${folder}/resources.rc" "${script}")
  endif()
  if(NOT MINGW)
    target_sources(${target} PRIVATE "${folder}/resources.rc")
    return()
  endif()
  if(NOT EXISTS "${folder}/resources.o")
    _pogo_compile_resources("${folder}" resources)
  endif()
  target_sources(${target} PRIVATE "${folder}/resources.o")
endfunction()

# Windows looks for a DLL beside the program. Naming no DLL would be an error, so the copy is put
# off with `true` when there is none.
function(_pogo_copy_libraries target)
  set(libraries "$<TARGET_RUNTIME_DLLS:${target}>")
  add_custom_command(TARGET ${target} POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E "$<IF:$<BOOL:${libraries}>,copy_if_different,true>" "${libraries}"
            "$<TARGET_FILE_DIR:${target}>"
    COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

# Gives every program that links `library` what it would have on Linux: arguments and environment
# in UTF-8, by the manifest in `folder`, and a stack of 8 MiB. A program with a manifest of its own
# sets its property POGO_OWN_MANIFEST.
function(_pogo_windows_usage library folder)
  set(is_program "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>")
  set(wants_manifest "$<AND:${is_program},$<NOT:$<BOOL:$<TARGET_PROPERTY:POGO_OWN_MANIFEST>>>>")
  set(stack_size 8388608)
  if(MINGW)
    set(links "$<${wants_manifest}:${folder}/pogo-manifest.o>")
    set(options "$<${is_program}:LINKER:--stack=${stack_size}>")
  else()
    set(links "")
    set(options "$<${is_program}:LINKER:/STACK:${stack_size}>")
    set_property(TARGET ${library} APPEND PROPERTY
      INTERFACE_SOURCES "$<${wants_manifest}:${folder}/pogo.manifest>")
  endif()
  set_property(TARGET ${library} APPEND PROPERTY
    INTERFACE_LINK_OPTIONS "$<BUILD_INTERFACE:${options}>" "$<BUILD_INTERFACE:${links}>")
endfunction()

# Completes the libraries that find_package has imported from `folder`, once each.
function(_pogo_windows_import folder)
  get_filename_component(folder "${folder}" ABSOLUTE)
  foreach(library IN ITEMS pogo::pogo pogo::core pogo::pogo_static pogo::core_static)
    if(TARGET ${library})
      get_target_property(is_complete ${library} POGO_IS_COMPLETE)
      if(NOT is_complete)
        _pogo_windows_complete(${library} "${folder}")
      endif()
    endif()
  endforeach()
endfunction()

# Pogo was built by MinGW, whatever builds the program.
function(_pogo_windows_complete library folder)
  set_property(TARGET ${library} PROPERTY POGO_IS_COMPLETE ON)
  _pogo_windows_usage(${library} "${folder}")
  if(MSVC)
    # Without /utf-8 it reads source in the system's code page, such as GBK.
    set_property(TARGET ${library} PROPERTY
      INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:C,CXX>:/utf-8>")
  endif()
  get_target_property(configurations ${library} IMPORTED_CONFIGURATIONS)
  foreach(configuration IN LISTS configurations)
    get_target_property(import ${library} IMPORTED_IMPLIB_${configuration})
    if(import AND NOT MINGW)
      string(REGEX REPLACE "lib([^/]*)\\.dll\\.a$" "\\1.lib" import "${import}")
      set_property(TARGET ${library} PROPERTY IMPORTED_IMPLIB_${configuration} "${import}")
    endif()
  endforeach()
endfunction()

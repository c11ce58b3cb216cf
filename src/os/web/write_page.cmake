# Gathers a linked program and its page in one folder. Run by pogo_web_program(), with PROGRAM (the
# JavaScript file), FOLDER, FONT_LICENCE, IS_EXPORT, and SETTINGS, a folder with a file for each
# option.
#
# The page has its styles and scripts within it, so that it can say why the rest did not load.
cmake_minimum_required(VERSION 3.21)

set(source "${CMAKE_CURRENT_LIST_DIR}/page")

function(join_files result)
  set(joined "")
  foreach(name IN LISTS ARGN)
    file(READ "${source}/${name}" text)
    string(APPEND joined "\n${text}")
  endforeach()
  set(${result} "${joined}" PARENT_SCOPE)
endfunction()

# Reads a setting as text that is safe within an element or an attribute.
function(read_as_html result setting)
  file(READ "${SETTINGS}/${setting}" text)
  string(REPLACE "&" "&amp;" text "${text}")
  string(REPLACE "<" "&lt;" text "${text}")
  string(REPLACE ">" "&gt;" text "${text}")
  string(REPLACE "\"" "&quot;" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

cmake_path(REPLACE_EXTENSION PROGRAM LAST_ONLY .wasm OUTPUT_VARIABLE wasm)
file(MAKE_DIRECTORY "${FOLDER}")
file(COPY_FILE "${PROGRAM}" "${FOLDER}/game.js")
file(COPY_FILE "${wasm}" "${FOLDER}/game.wasm")
file(SIZE "${wasm}" size)
file(SHA256 "${wasm}" wasm_hash)
file(SHA256 "${PROGRAM}" script_hash)
string(SHA256 version "${wasm_hash}${script_hash}")
string(SUBSTRING "${version}" 0 12 version)

file(READ "${SETTINGS}/ICON" icon_file)
if(icon_file STREQUAL "")
  set(icon "data:,")
  file(REMOVE "${FOLDER}/icon.png")
else()
  set(icon icon.png)
  file(COPY_FILE "${icon_file}" "${FOLDER}/icon.png")
endif()

# An export has it in licences.txt.
file(REMOVE "${FOLDER}/font-licence.txt")
if(EXISTS "${FONT_LICENCE}" AND NOT IS_EXPORT)
  file(COPY_FILE "${FONT_LICENCE}" "${FOLDER}/font-licence.txt")
endif()

read_as_html(name NAME)
read_as_html(id ID)
if(id STREQUAL "")
  set(id "${name}")
endif()
join_files(style page.css buttons.css)
join_files(script events.js words.js messages.js download.js saves.js keyboard.js typing.js
           buttons.js view.js sound.js command.js start.js)
configure_file("${source}/index.html" "${FOLDER}/index.html" @ONLY)

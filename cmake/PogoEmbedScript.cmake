# Run at build time by pogo_embed(). Writes the files in LISTING to OUTPUT as C arrays.

# Sets `result` to a C initialiser for the bytes in `hex`, with a closing zero.
function(c_bytes result hex)
  string(REGEX REPLACE "(................................)" "\\1\n" lines "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${lines}")
  set(${result} "{\n${bytes}0}" PARENT_SCOPE)
endfunction()

file(READ "${LISTING}" files)
string(STRIP "${files}" files)
set(code "#include <pogo/files.h>\n")
set(table "")
set(count 0)
foreach(file IN LISTS files)
  # Paths are written as bytes too, so that no character in a name can break the source.
  file(RELATIVE_PATH path "${FOLDER}" "${file}")
  string(HEX "${path}" path_hex)
  file(READ "${file}" data_hex HEX)
  c_bytes(path_bytes "${path_hex}")
  c_bytes(data_bytes "${data_hex}")
  string(APPEND code "static const unsigned char path_${count}[] = ${path_bytes};\n")
  string(APPEND code "static const unsigned char data_${count}[] = ${data_bytes};\n")
  string(APPEND table "{(const char *)path_${count}, data_${count}, sizeof data_${count} - 1},\n")
  math(EXPR count "${count} + 1")
endforeach()

string(APPEND code "static const pogo_embedded_file table[] = {\n${table}{0, 0, 0}};\n")
string(APPEND code "const pogo_files ${NAME} = {.embedded = table, .embedded_count = ${count}};\n")
file(WRITE "${OUTPUT}" "${code}")

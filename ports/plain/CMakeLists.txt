# Compiles the files of a library whose own build cannot make just the part that Pogo uses.
cmake_minimum_required(VERSION 3.21)
project(plain LANGUAGES C)

string(REGEX REPLACE "([][*?])" "[\\1]" literal "${SOURCE}")
string(REPLACE "," ";" patterns "${FILES}")
list(TRANSFORM patterns PREPEND "${literal}/")
file(GLOB files ${patterns})
if(EXCEPT)
  list(FILTER files EXCLUDE REGEX "/(${EXCEPT})\\.c$")
endif()

add_library(plain STATIC ${files})
target_include_directories(plain PRIVATE "${SOURCE}/include" "${SOURCE}/lib")
foreach(port IN LISTS POGO_PORTS)
  target_include_directories(plain PRIVATE "${port}/include")
endforeach()

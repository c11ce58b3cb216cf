# The zip for Windows. Its programs and DLLs hold the libraries that Pogo uses, so it carries their
# licences.

foreach(prefix IN LISTS POGO_PORTS)
  cmake_path(GET prefix FILENAME folder)
  string(REGEX REPLACE "-[^-]*$" "" library "${folder}")
  if(NOT library STREQUAL "cmocka")
    install(FILES "${prefix}/licence.txt" RENAME ${library}.txt DESTINATION licences)
  endif()
endforeach()
install(FILES ../LICENSE RENAME pogo.txt DESTINATION licences)
find_file(POGO_MINGW_LICENCE copyright PATHS /usr/share/doc/mingw-w64-common
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "The licence of MinGW-w64's runtime")
if(POGO_MINGW_LICENCE)
  install(FILES "${POGO_MINGW_LICENCE}" RENAME mingw-w64.txt DESTINATION licences)
endif()
install(FILES ../docs/windows.md RENAME README.txt DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME "pogo-${PROJECT_VERSION}-windows-x64")
set(CPACK_STRIP_FILES ON)
include(CPack)

# Installs the programs with their manual pages and desktop entry, and describes the packages.

# The programs hold the static library, so they run from any prefix. One that uses an SDL from
# outside the system's folders must still remember where that is.
set_target_properties(pogo pogo-jumper PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS pogo pogo-jumper)
if(WIN32)
  include(windows.cmake)
  return()
endif()

install(FILES pogo-jumper.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES ../games/jumper/icon.png RENAME pogo-jumper.png
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps")
install(FILES ../LICENSE RENAME copyright TYPE DOC)

# A manual page is made from the program's own --help, so that the two cannot disagree.
function(pogo_add_manual program section)
  set(page "${CMAKE_CURRENT_BINARY_DIR}/${program}.${section}")
  set(script "${CMAKE_CURRENT_SOURCE_DIR}/manual.sh")
  set(outline "${CMAKE_CURRENT_SOURCE_DIR}/${program}.${section}.in")
  add_custom_command(OUTPUT "${page}"
    COMMAND sh "${script}" "$<TARGET_FILE:${program}>" "${outline}" "${page}"
    DEPENDS ${program} "${script}" "${outline}" manual.awk
    VERBATIM)
  add_custom_target(${program}_manual ALL DEPENDS "${page}")
  install(FILES "${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man${section}")
endfunction()

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  pogo_add_manual(pogo 1)
  pogo_add_manual(pogo-jumper 6)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Pogo authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Headers and libraries, the pogo tool that plays and checks levels,\nand the game Jumper.")
set(CPACK_PACKAGE_FILE_NAME "pogo-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${CMAKE_CURRENT_SOURCE_DIR}/triggers")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc | c-compiler, libc6-dev, cmake, make, pkg-config")
# Only static linking needs these.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libsdl${POGO_SDL_MAJOR}-dev, libfreetype-dev, libpng-dev, \
libjpeg-dev, libvorbis-dev, libexpat1-dev, libjansson-dev, zlib1g-dev, libzstd-dev, libpcre2-dev, \
libunibreak-dev")
include(CPack)

# Finds the libraries that pogo::pogo is built on, and lists their targets in POGO_DEPENDENCIES.

set(POGO_SDL "" CACHE STRING "SDL's major version: 3, 2, or empty for the newest found")
if(POGO_SDL STREQUAL "3")
  find_package(SDL3 3.2 CONFIG REQUIRED)
elseif(NOT POGO_SDL STREQUAL "2")
  find_package(SDL3 3.2 CONFIG QUIET)
endif()
if(SDL3_FOUND)
  set(POGO_SDL_MAJOR 3)
else()
  find_package(SDL2 CONFIG REQUIRED)
  set(POGO_SDL_MAJOR 2)
endif()
set(POGO_SDL_TARGET SDL${POGO_SDL_MAJOR}::SDL${POGO_SDL_MAJOR})
message(STATUS "Pogo uses SDL ${SDL${POGO_SDL_MAJOR}_VERSION}")

set(POGO_PKG_MODULES freetype2 libunibreak libpng libjpeg vorbis ogg expat jansson zlib libzstd libpcre2-8)
find_package(PkgConfig REQUIRED)
pkg_check_modules(pogo_codecs REQUIRED QUIET IMPORTED_TARGET GLOBAL ${POGO_PKG_MODULES})

set(POGO_DEPENDENCIES ${POGO_SDL_TARGET} PkgConfig::pogo_codecs)

include("${POGO_EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake")
list(APPEND CMAKE_FIND_ROOT_PATH ${POGO_PORTS})
set(ENV{PKG_CONFIG_LIBDIR} "${POGO_EMSCRIPTEN}/none")

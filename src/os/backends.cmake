# Chooses the back ends of src/os: one folder for files and the system, and one for threads.
# Sets os_sources and os_links. It searches for nothing, so pogo::core needs no package.

if(WIN32)
  set(os_backends win32)
  set(os_links -Wl,--undefined=pogo__console_start) # nothing calls it; it runs before main
elseif(EMSCRIPTEN)
  set(os_backends posix one_thread)
  set(os_links "")
elseif(UNIX)
  set(os_backends posix pthreads)
  set(os_links -pthread)
else()
  set(os_backends bare one_thread)
  set(os_links "")
endif()

# On the web, pogo_web_program() links web/library.js in its place.
if(NOT EMSCRIPTEN)
  list(APPEND os_backends no_page)
endif()

list(TRANSFORM os_backends PREPEND "${CMAKE_CURRENT_LIST_DIR}/")
pogo_sources_in(os_sources ${os_backends})
file(GLOB os_shared_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.c")
list(APPEND os_sources ${os_shared_sources})

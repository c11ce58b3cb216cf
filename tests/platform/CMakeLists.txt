pogo_add_tests(LIBRARIES app_test_helpers PROGRAMS app_walker
  NEEDS_POSIX backends "it reads the screen through X11, and steers Mesa")
if(TARGET test_platform_backends)
  target_link_libraries(test_platform_backends PRIVATE X11)
endif()

pogo_add_tests(LIBRARIES pogo_player PROGRAMS pogo
  NEEDS_POSIX command "pogo.exe does not export")

pogo_add_tests(LIBRARIES pogo::pogo PROGRAMS pogo
  NEEDS_POSIX command "pogo.exe does not export" font "pogo.exe does not export")

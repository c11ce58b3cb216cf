pogo_add_tests(LIBRARIES pogo::pogo PROGRAMS pogo
  NEEDS_POSIX command "pogo.exe does not export" font "pogo.exe does not export")

# A script has no languages, so it stands for a project that lacks C.
add_test(NAME export/lacks_c COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/lacks_c.cmake")
set_tests_properties(export/lacks_c PROPERTIES PASS_REGULAR_EXPRESSION "add C to the project")

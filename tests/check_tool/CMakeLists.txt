pogo_add_tests(PROGRAMS pogo
  NEEDS_POSIX terminal "it needs a pseudo-terminal")

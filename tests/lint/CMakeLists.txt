pogo_add_tests(NEEDS_POSIX layers "it tests an awk script")

pogo_add_tests(PROGRAMS pogo)

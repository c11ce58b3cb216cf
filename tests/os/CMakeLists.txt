pogo_add_tests(WINDOWS windows PROGRAMS pogo)

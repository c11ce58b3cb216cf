pogo_add_tests(LIBRARIES pogo_player PROGRAMS pogo)

pogo_add_tests(PROGRAMS pogo)
target_sources(actors_test_helpers PRIVATE ../cross/random_world.c)

pogo_add_tests()
target_sources(check_test_helpers PRIVATE ../cross/maze.c ../cross/random_world.c)

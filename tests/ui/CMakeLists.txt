pogo_add_tests()

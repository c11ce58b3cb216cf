if(TARGET pogo-jumper)
  pogo_add_tests(LIBRARIES jumper_game PROGRAMS pogo pogo-jumper)
endif()

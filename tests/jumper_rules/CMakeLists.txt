if(TARGET jumper_rules)
  pogo_add_tests(LIBRARIES jumper_rules)
endif()

if(TARGET pogo-jumper)
  pogo_add_tests(LIBRARIES jumper_game PROGRAMS pogo pogo-jumper)
  target_sources(test_compatibility_kept_adventure PRIVATE
    data/adventure-2/src/crab.c data/adventure-2/src/rules.c)
endif()

if(POGO_INSTALL)
  add_test(NAME compatibility/versions
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}"
            "-DVERSION_FILE=${PROJECT_BINARY_DIR}/lib/cmake/pogo/pogoConfigVersion.cmake"
            "-DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/versions"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/versions.cmake")
endif()

# Games for the tests to run as a user would. The platform's tests use them too.
add_executable(app_ball programs/ball.c)
add_executable(app_walker programs/walker_main.c walker.c)
foreach(game IN ITEMS app_ball app_walker)
  pogo_own_target(${game})
  target_link_libraries(${game} PRIVATE pogo::pogo)
  set_target_properties(${game} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
endforeach()

pogo_add_tests(PROGRAMS app_ball app_walker)
target_compile_definitions(app_test_helpers PUBLIC
  "BALL=\"$<TARGET_FILE:app_ball>\"" "WALKER=\"$<TARGET_FILE:app_walker>\"")

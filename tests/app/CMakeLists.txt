# A game for the tests to run as a user would. The platform's tests run it too.
add_executable(app_test_ball programs/ball.c)
pogo_own_target(app_test_ball)
target_link_libraries(app_test_ball PRIVATE pogo::pogo)
set_target_properties(app_test_ball PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")

pogo_add_tests(PROGRAMS app_test_ball)

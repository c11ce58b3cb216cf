# With POGO_BUILD_FUZZERS the top level adds that folder itself.
if(NOT POGO_BUILD_FUZZERS)
  add_subdirectory("${PROJECT_SOURCE_DIR}/fuzz" targets)
endif()
pogo_add_tests(LIBRARIES fuzz_targets)

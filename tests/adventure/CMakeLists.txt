if(NOT TARGET check_world)
  return()
endif()

# The adventure's CMakeLists.txt is written for its next owner, so Pogo's warnings are added here.
foreach(target IN ITEMS adventure_rules adventure check_world)
  pogo_own_target(${target})
endforeach()

pogo_add_tests(LIBRARIES adventure_rules PROGRAMS adventure check_world)
set_tests_properties(adventure/gates PROPERTIES LABELS slow)

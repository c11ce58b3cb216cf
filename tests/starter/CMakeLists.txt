if(NOT TARGET check_level)
  return()
endif()

# The starter's CMakeLists.txt is written for its next owner, so Pogo's warnings are added here.
foreach(target IN ITEMS rules game check_level)
  pogo_own_target(${target})
endforeach()

# The game as it is, but that its main() hands it to driver.c, which also says where its assets are.
get_target_property(sources game SOURCES)
list(FILTER sources INCLUDE REGEX "^src/")
list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/games/starter/")
add_library(starter_driven OBJECT ${sources})
target_compile_definitions(starter_driven PRIVATE main=starter_main pogo_run=drive_game)
target_include_directories(starter_driven PRIVATE "$<TARGET_PROPERTY:game,INCLUDE_DIRECTORIES>")
target_link_libraries(starter_driven PUBLIC rules)

pogo_add_tests(LIBRARIES starter_driven PROGRAMS pogo game check_level)

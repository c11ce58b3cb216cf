# Builds the programs that docs/tutorial.md prints, in a folder like its reader's.
set(PAGE "${PROJECT_SOURCE_DIR}/docs/tutorial.md")
set(FOLDER "${CMAKE_CURRENT_BINARY_DIR}/hop")
include(extract.cmake)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PAGE}")

foreach(name ball hop check)
  add_executable(tutorial_${name} "${FOLDER}/${name}.c")
  pogo_own_target(tutorial_${name})
  set_target_properties(tutorial_${name} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${FOLDER}/build")
  target_link_libraries(tutorial_${name} PRIVATE pogo::pogo)
endforeach()
set_target_properties(tutorial_ball PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${FOLDER}")
pogo_add_assets(tutorial_hop NAME assets FOLDER "${FOLDER}/assets")

add_compile_definitions("TUTORIAL_DIR=\"${FOLDER}\"")
pogo_add_tests(PROGRAMS pogo tutorial_ball tutorial_hop tutorial_check)

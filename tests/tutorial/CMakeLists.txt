# Builds the programs that docs/tutorial.md prints, in a folder like its reader's.
set(page "${PROJECT_SOURCE_DIR}/docs/tutorial.md")
set(folder "${CMAKE_CURRENT_BINARY_DIR}/hop")
add_custom_command(
  OUTPUT "${folder}/ball.c" "${folder}/hop.c" "${folder}/check.c" "${folder}/hero.h"
  COMMAND "${CMAKE_COMMAND}" "-DPAGE=${page}" "-DFOLDER=${folder}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/extract.cmake"
  DEPENDS "${page}" extract.cmake
  COMMENT "Extracting the tutorial's files"
  VERBATIM)
add_custom_target(tutorial_files DEPENDS "${folder}/hero.h")

foreach(name ball hop check)
  add_executable(tutorial_${name} "${folder}/${name}.c")
  pogo_own_target(tutorial_${name})
  set_target_properties(tutorial_${name} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${folder}")
  target_link_libraries(tutorial_${name} PRIVATE pogo::pogo)
  add_dependencies(tutorial_${name} tutorial_files)
endforeach()

add_compile_definitions("TUTORIAL_DIR=\"${folder}\"")
pogo_add_tests(PROGRAMS pogo tutorial_ball tutorial_hop tutorial_check)

# The program that page.test.mjs opens. Its name is as awkward for a page as it can be.
add_executable(web-probe "${CMAKE_CURRENT_LIST_DIR}/probe.c")
pogo_own_target(web-probe)
target_link_libraries(web-probe PRIVATE pogo::pogo)
target_link_options(web-probe PRIVATE -O1) # the quickest link for the web
pogo_web_program(web-probe NAME [[跳 </title><script>x=1</script> "A&amp;B"; @name@ $<1:x> ${y} \n]])

if(EMSCRIPTEN)
  # The one that drawing.test.mjs opens.
  add_executable(web-scenes scenes.c ../draw/scenes.c ../draw/features.c)
  pogo_own_target(web-scenes)
  target_include_directories(web-scenes PRIVATE .. "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(web-scenes PRIVATE pogo::pogo)
  target_link_options(web-scenes PRIVATE -O1)
  pogo_web_program(web-scenes)

  set(CMAKE_PROJECT_starter_INCLUDE "${CMAKE_CURRENT_SOURCE_DIR}/starter.cmake")
  add_subdirectory("${PROJECT_SOURCE_DIR}/games/starter" starter EXCLUDE_FROM_ALL)
  target_link_options(game PRIVATE -O1)
  add_dependencies(web-probe game)
endif()

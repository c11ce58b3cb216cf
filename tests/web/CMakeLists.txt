# The program that page.test.mjs opens. Its name is as awkward for a page as it can be.
add_executable(web-probe "${CMAKE_CURRENT_LIST_DIR}/probe.c")
pogo_own_target(web-probe)
target_link_libraries(web-probe PRIVATE pogo::pogo)
target_link_options(web-probe PRIVATE -O1) # the quickest link for the web
pogo_web_program(web-probe NAME [[跳 </title><script>x=1</script> "A&amp;B"; @name@ $<1:x> ${y} \n]])

if(EMSCRIPTEN)
  set(CMAKE_PROJECT_starter_INCLUDE "${CMAKE_CURRENT_SOURCE_DIR}/starter.cmake")
  add_subdirectory("${PROJECT_SOURCE_DIR}/games/starter" starter EXCLUDE_FROM_ALL)
  target_link_options(game PRIVATE -O1)
  add_dependencies(web-probe game)
endif()

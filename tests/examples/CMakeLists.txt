# Links an example's own object files again, with one function replaced by a file in drivers/.
function(pogo_add_driven_example name driver wrapped)
  add_executable(driven_${name} $<TARGET_OBJECTS:example_${name}>)
  set_target_properties(driven_${name} PROPERTIES
    LINKER_LANGUAGE C RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(driven_${name} PRIVATE example_driver_${driver} example_props)
  target_link_options(driven_${name} PRIVATE "LINKER:--wrap=${wrapped}")
  add_dependencies(examples_all driven_${name})
endfunction()

foreach(driver keys present)
  add_library(example_driver_${driver} OBJECT drivers/${driver}.c)
  pogo_own_target(example_driver_${driver})
  target_link_libraries(example_driver_${driver} PUBLIC pogo::pogo)
endforeach()
target_link_libraries(example_driver_present PUBLIC ${POGO_SDL_TARGET})
target_compile_definitions(example_driver_present PRIVATE POGO_SDL_MAJOR=${POGO_SDL_MAJOR})
foreach(name controller dialogue rewind sound tiled_map)
  pogo_add_driven_example(${name} keys pogo_run)
endforeach()
pogo_add_driven_example(sdl_loop present SDL_RenderPresent)

add_compile_definitions("EXAMPLE_DIR=\"${PROJECT_BINARY_DIR}/examples\""
                        "DRIVEN_DIR=\"${CMAKE_CURRENT_BINARY_DIR}\"")
pogo_add_tests(LIBRARIES duel_rules grapple_rules PROGRAMS examples_all)

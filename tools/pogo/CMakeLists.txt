# The `pogo` program.
pogo_sources_in(sources .)
add_executable(pogo ${sources})
pogo_own_target(pogo)
target_link_libraries(pogo PRIVATE pogo::pogo)

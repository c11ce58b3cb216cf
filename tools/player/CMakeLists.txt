# The game that `pogo export` makes of levels, part of which `pogo play` uses too.
pogo_sources_in(sources .)
add_library(pogo_player STATIC ${sources})
pogo_own_target(pogo_player)
target_include_directories(pogo_player INTERFACE ..)
target_link_libraries(pogo_player PUBLIC pogo::pogo)

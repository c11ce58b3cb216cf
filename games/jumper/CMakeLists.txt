# Jumper. All but main() is the library jumper_game, so that tests can drive its screens.
add_subdirectory(rules)

pogo_sources_in(sources look screens)
add_library(jumper_game STATIC game.c ghost.c launch.c records.c settings.c ${sources})
pogo_own_target(jumper_game)
pogo_embed(jumper_game NAME jumper_assets FOLDER assets)
target_link_libraries(jumper_game PUBLIC jumper_rules pogo::pogo)

add_executable(pogo-jumper main.c)
pogo_own_target(pogo-jumper)
target_link_libraries(pogo-jumper PRIVATE jumper_game)
pogo_windows_program(pogo-jumper GUI ICON icon.png NAME Jumper)
pogo_web_program(pogo-jumper NAME Jumper ICON icon.png ID pogo-jumper)

# The `pogo` program.
pogo_sources_in(sources .)
add_executable(pogo ${sources})
pogo_own_target(pogo)
pogo_embed(pogo NAME starter_files FOLDER ../../games/starter
           ONLY .gitignore CMakeLists.txt README.md assets src tests)
target_link_libraries(pogo PRIVATE pogo_player)
pogo_windows_program(pogo ICON ../../games/jumper/icon.png NAME Pogo)

# The `pogo` program.
pogo_sources_in(sources .)
add_executable(pogo ${sources})
pogo_own_target(pogo)
pogo_embed(pogo NAME starter_files FOLDER ../../games/starter
           ONLY .gitignore CMakeLists.txt README.md assets src tests)
pogo_embed(pogo NAME adventure_files FOLDER ../../games/adventure
           ONLY .gitignore CMakeLists.txt README.md icon.png assets src tests)
target_link_libraries(pogo PRIVATE pogo::pogo)
pogo_windows_program(pogo ICON ../../games/jumper/icon.png NAME Pogo)

# Only `pogo serve` reads zips and has sockets.
pkg_check_modules(minizip REQUIRED QUIET IMPORTED_TARGET minizip)
target_sources(pogo PRIVATE "${PROJECT_SOURCE_DIR}/src/os/sockets/sockets.c")
target_include_directories(pogo PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(pogo PRIVATE PkgConfig::minizip $<$<PLATFORM_ID:Windows>:ws2_32>)

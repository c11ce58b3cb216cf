# The targets, which the tests run too, and the libFuzzer program over them.

add_library(fuzz_targets STATIC targets.c levels.c media.c progress.c project.c records.c
            table.c)
pogo_own_target(fuzz_targets)
target_include_directories(fuzz_targets PUBLIC . PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(fuzz_targets PUBLIC pogo::pogo)
# See records.c.
target_link_options(fuzz_targets PUBLIC "LINKER:--wrap=pogo__wire_check")
pogo_embed(fuzz_targets NAME ldtk_fixtures FOLDER ../tests/ldtk/data)
pogo_embed(fuzz_targets NAME sheet_fixtures FOLDER ../tests/sheets/data)
pogo_embed(fuzz_targets NAME tiled_json_fixtures FOLDER inputs/tiled_json)
pogo_embed(fuzz_targets NAME tiled_world_fixtures FOLDER inputs/tiled_world)
pogo_embed(fuzz_targets NAME tiled_xml_fixtures FOLDER inputs/tiled_xml)

# Only ./dev fuzz builds it, but it is always defined, so that lint knows how it is compiled.
add_executable(pogo_fuzz EXCLUDE_FROM_ALL libfuzzer.c)
pogo_own_target(pogo_fuzz)
target_link_libraries(pogo_fuzz PRIVATE fuzz_targets)
target_link_options(pogo_fuzz PRIVATE -fsanitize=fuzzer)

# Jumper's rules, generator and prover. Include them as "rules/world.h".
pogo_sources_in(sources .)
add_library(jumper_rules STATIC ${sources})
pogo_own_target(jumper_rules)
target_include_directories(jumper_rules PUBLIC ..)
target_link_libraries(jumper_rules PUBLIC pogo::core)
target_compile_options(jumper_rules PRIVATE $<$<C_COMPILER_ID:GNU,Clang>:-fno-math-errno>)

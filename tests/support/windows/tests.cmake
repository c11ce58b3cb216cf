# How the tests are linked on Windows, where every library is static.

# support/allocations.h must not fail the allocations of other people's code, as it does not where
# that is in shared libraries. So here it is one DLL, which also keeps each test small.
file(CONFIGURE OUTPUT empty.c CONTENT "")
add_library(test_libraries SHARED "${CMAKE_CURRENT_BINARY_DIR}/empty.c")
set_target_properties(test_libraries PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
pkg_check_modules(zstd_compress REQUIRED QUIET zstd_compress)
set(archives ${pogo_codecs_LINK_LIBRARIES} ${cmocka_LINK_LIBRARIES}
             ${zstd_compress_LINK_LIBRARIES})
list(FILTER archives EXCLUDE REGEX "/libm\\.a$|^m$")
list(REMOVE_DUPLICATES archives)
target_link_options(test_libraries PRIVATE LINKER:--export-all-symbols LINKER:--whole-archive
  "$<TARGET_FILE:${POGO_SDL_TARGET}>" ${archives} LINKER:--no-whole-archive)
target_link_libraries(test_libraries PRIVATE ${POGO_SDL_TARGET})
add_dependencies(test_support test_libraries)

# A test meets the DLL just before the archives, so it takes nothing from them.
get_target_property(codecs PkgConfig::pogo_codecs INTERFACE_LINK_LIBRARIES)
set_property(TARGET PkgConfig::pogo_codecs PROPERTY INTERFACE_LINK_LIBRARIES
  "$<$<BOOL:$<TARGET_PROPERTY:POGO_IS_TEST>>:${CMAKE_CURRENT_BINARY_DIR}/libtest_libraries.dll.a>"
  ${codecs})
target_include_directories(test_support PUBLIC support/windows/include)
target_link_libraries(test_support PUBLIC PkgConfig::pogo_codecs) # each has its own include folder
target_compile_definitions(test_support PUBLIC SDL_MAIN_HANDLED= _USE_MATH_DEFINES)

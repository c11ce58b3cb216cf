# Pogo's static library, and beside it a package in which pogo::pogo means that library.
cmake_minimum_required(VERSION 3.21)
project(pogo_for_export LANGUAGES C)

include(CMakePackageConfigHelpers)

cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../../..")
add_subdirectory("${root}" pogo)
get_directory_property(version DIRECTORY "${root}" DEFINITION PROJECT_VERSION)

export(TARGETS pogo_all NAMESPACE pogo:: FILE pogoTargets.cmake)
configure_file(pogoConfig.cmake.in pogoConfig.cmake @ONLY)
write_basic_package_version_file(pogoConfigVersion.cmake
                                 VERSION ${version} COMPATIBILITY AnyNewerVersion)

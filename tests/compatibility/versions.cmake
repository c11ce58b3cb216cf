# Which requests of find_package(pogo VERSION) this release meets, and which release 0.1 did.
#   cmake -DSOURCE=checkout -DVERSION_FILE=pogoConfigVersion.cmake -DFOLDER=scratch -P versions.cmake
cmake_minimum_required(VERSION 3.21)
include(CMakePackageConfigHelpers)

# A script cannot import targets, so each package is its version file and no more.
file(REMOVE_RECURSE "${FOLDER}")
file(WRITE "${FOLDER}/today/pogoConfig.cmake" "")
file(COPY "${VERSION_FILE}" DESTINATION "${FOLDER}/today")
file(WRITE "${FOLDER}/first/pogoConfig.cmake" "")
write_basic_package_version_file("${FOLDER}/first/pogoConfigVersion.cmake"
                                 VERSION 0.1.0 COMPATIBILITY AnyNewerVersion)

function(expect request package is_found)
  unset(pogo_DIR CACHE)
  find_package(pogo ${request} QUIET CONFIG PATHS "${FOLDER}/${package}" NO_DEFAULT_PATH)
  if(NOT pogo_FOUND EQUAL is_found)
    message(SEND_ERROR "find_package(pogo ${request}) in ${package}: found is ${pogo_FOUND}")
  endif()
endfunction()

expect(0.1 first 1)
expect(0.1 today 1)
expect(0.1.0 today 1)
expect(99 today 0)

# What `pogo new` writes uses names that release 0.1 lacks.
foreach(game IN ITEMS starter adventure)
  file(READ "${SOURCE}/games/${game}/CMakeLists.txt" text)
  string(REGEX MATCH "find_package\\(pogo ([0-9.]+)" line "${text}")
  expect("${CMAKE_MATCH_1}" today 1)
  expect("${CMAKE_MATCH_1}" first 0)
endforeach()

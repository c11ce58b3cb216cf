# The steps of an export: the libraries, Pogo, the game, and the zip. See ../export.cmake.
cmake_minimum_required(VERSION 3.21)

include("${CMAKE_CURRENT_LIST_DIR}/../ports.cmake")
include("${ports}/export/library.cmake")
include("${ports}/export/package.cmake")

function(read_request result name)
  set(value "")
  if(EXISTS "${WORK}/${name}")
    file(READ "${WORK}/${name}" value)
  endif()
  set(${result} "${value}" PARENT_SCOPE)
endfunction()

# Copies the request to where hook.cmake reads it, touching only what differs from last time.
function(pass_request build)
  file(MAKE_DIRECTORY "${build}/request")
  foreach(name IN ITEMS target title fallback_title icon font program levels.c levels.txt)
    file(TOUCH "${WORK}/${name}")
    file(COPY_FILE "${WORK}/${name}" "${build}/request/${name}" ONLY_IF_DIFFERENT)
  endforeach()
endfunction()

function(build_game project build toolchain pogo)
  say("Configuring the game")
  pass_request("${build}")
  file(REMOVE_RECURSE "${build}/answer")
  bypass_emcc("")
  # A game that has Pogo in a subfolder builds that copy, with only the library.
  run("configure the game" COMMAND "${CMAKE_COMMAND}" -G Ninja -S "${project}" -B "${build}"
      --toolchain "${toolchain}" ${release_flags} "-Dpogo_DIR=${pogo}/build"
      "-DCMAKE_PROJECT_INCLUDE=${pogo}/source/ports/export/hook.cmake" "-DPOGO_EXPORT=${FOR}"
      -DPOGO_EMBED_ASSETS=ON -DPOGO_INSTALL=OFF -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF)
  if(EXISTS "${build}/answer/failure")
    file(READ "${build}/answer/failure" reason)
    fail("${reason}")
  endif()
  file(READ "${build}/answer/target" target)
  say("Building the game (CMake target ${target})")
  run("build the game" COMMAND "${CMAKE_COMMAND}" --build "${build}" --target "${target}")
endfunction()

function(export_game)
  read_request(FOR for)
  read_request(source source)
  build_ports(toolchain)

  cmake_path(GET toolchain STEM key)
  set(pogo "${cache}/${FOR}/pogo-${key}")
  lock("${pogo}")
  build_pogo("${pogo}" "${toolchain}")

  key_of(key "${source} ${toolchain}")
  set(build "${cache}/${FOR}/games/${key}")
  if(IS_DIRECTORY "${source}")
    build_game("${source}" "${build}" "${toolchain}" "${pogo}")
  else()
    build_game("${pogo}/source/ports/export/levels" "${build}" "${toolchain}" "${pogo}")
  endif()
  say("Packing the zip")
  package("${build}" ${prefixes})
endfunction()

set(release_flags -DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG"
                  "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG")
export_game()

# Builds each library of recipes.cmake into a folder of its own in the cache. The folder's name
# holds a hash of the recipe, the compiler and the libraries under it, so a change to one of them
# rebuilds only what it affects. A folder counts once its `done` file is written.
include_guard()

include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")
include("${ports}/compilers.cmake")
include("${ports}/sources.cmake")

set(layout 1) # raise it when what this file makes of a recipe changes

# Sets `result` to a toolchain file that finds the given folders of libraries.
function(write_toolchain result)
  set(text "")
  foreach(prefix IN LISTS ARGN)
    string(APPEND text "  [==[${prefix}]==]\n")
  endforeach()
  set(text "set(POGO_PORTS\n${text})\n${compiler_rules}")
  string(APPEND text "list(PREPEND CMAKE_PREFIX_PATH \${POGO_PORTS})\n"
                     "set(POGO_SDL 2 CACHE STRING \"SDL's major version\")\n")
  key_of(key "${text}")
  set(path "${cache}/${FOR}/toolchains/${key}.cmake")
  if(NOT EXISTS "${path}")
    write_whole("${path}" "${text}")
  endif()
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

# compile(<name> <project> <build folder> <toolchain> <target> [<CMake argument>...])
function(compile name project build toolchain target)
  bypass_emcc("${ports}")
  run("configure ${name}" COMMAND "${CMAKE_COMMAND}" -G Ninja -S "${project}" -B "${build}"
      "-DCMAKE_TOOLCHAIN_FILE=${toolchain}" -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_LIBDIR=lib
      ${ARGN})
  run("build ${name}" COMMAND "${CMAKE_COMMAND}" --build "${build}" --target ${target})
endfunction()

# A library's own installation wants its programs and manuals built too, so we take what we need.
function(install_port name source build prefix)
  glob_literal(in_build "${build}")
  glob_literal(in_source "${source}")
  file(GLOB_RECURSE archive "${in_build}/*.a")
  list(GET archive 0 archive) # libpng has two names
  file(MAKE_DIRECTORY "${prefix}/lib")
  file(COPY_FILE "${archive}" "${prefix}/lib/lib${name}.a")
  foreach(pattern IN LISTS arg_HEADERS)
    file(GLOB headers LIST_DIRECTORIES true "${in_source}/${pattern}" "${in_build}/${pattern}")
    file(COPY ${headers} DESTINATION "${prefix}/include")
  endforeach()

  set(libraries ${name} ${arg_LINKS})
  list(TRANSFORM libraries PREPEND -l)
  list(TRANSFORM arg_DEFINES PREPEND -D)
  list(JOIN libraries " " libraries)
  list(JOIN arg_DEFINES " " defines)
  list(TRANSFORM arg_NEEDS REPLACE "(.+)" "@module_\\1@")
  string(CONFIGURE "${arg_NEEDS}" modules @ONLY)
  string(REPLACE ";" " " modules "${modules}")
  file(WRITE "${prefix}/lib/pkgconfig/${arg_MODULE}.pc" "prefix=\${pcfiledir}/../..
Name: ${name}
Description: ${name}, static
Version: 0
Requires: ${modules}
Cflags: -I\${prefix}/include ${defines}
Libs: -L\${prefix}/lib ${libraries}
")
endfunction()

function(install_licence source prefix)
  if(NOT arg_LICENCE)
    set(arg_LICENCE LICENCE) # a file of this name reads as the keyword
  endif()
  foreach(name IN LISTS arg_LICENCE)
    file(READ "${source}/${name}" text)
    file(APPEND "${prefix}/licence.txt" "${text}\n")
  endforeach()
endfunction()

function(make_port name source prefix)
  lock("${prefix}")
  if(EXISTS "${prefix}/done")
    return()
  endif()
  say("Building ${name} for ${FOR}")
  file(REMOVE_RECURSE "${prefix}")
  set(build "${prefix}/build")
  write_toolchain(toolchain ${ARGN})

  set(project "${source}/${arg_PROJECT}")
  if(arg_FILES)
    list(JOIN arg_FILES "," files)
    set(project "${ports}/plain")
    set(arg_TARGET plain)
    list(APPEND arg_OPTIONS "SOURCE=${source}" "FILES=${files}" "EXCEPT=${arg_EXCEPT}")
  endif()
  list(TRANSFORM arg_OPTIONS PREPEND -D)
  list(JOIN arg_FLAGS " " flags)
  compile(${name} "${project}" "${build}" "${toolchain}" ${arg_TARGET}
    "-DCMAKE_INSTALL_PREFIX=${prefix}" "-DCMAKE_C_FLAGS_RELEASE=-Os -w -DNDEBUG ${flags}"
    -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF -DCMAKE_POLICY_VERSION_MINIMUM=3.5 ${arg_OPTIONS})
  if(NOT arg_TARGET STREQUAL "install")
    install_port(${name} "${source}" "${build}" "${prefix}")
  endif()
  install_licence("${source}" "${prefix}")
  file(REMOVE_RECURSE "${build}")
  file(TOUCH "${prefix}/done")
endfunction()

# Builds one library unless the cache has it, and appends its folder to `prefixes`.
# recipes.cmake describes the arguments.
function(port name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "DEBIAN;RELEASE;MODULE;PROJECT;TARGET;EXCEPT"
                        "NEEDS;FILES;OPTIONS;FLAGS;HEADERS;DEFINES;LINKS;LICENCE")
  find_source(source ${name} ${arg_DEBIAN} "${arg_RELEASE}")
  set(needed "")
  foreach(need IN LISTS arg_NEEDS)
    list(APPEND needed "${prefix_${need}}")
  endforeach()
  key_of(key "${layout} ${ARGN} ${source} ${needed} ${compiler_rules}")
  set(prefix "${cache}/${FOR}/${name}-${key}")
  if(NOT EXISTS "${prefix}/done")
    make_port(${name} "${source}" "${prefix}" ${needed})
  endif()
  set(prefix_${name} "${prefix}" PARENT_SCOPE)
  set(module_${name} "${arg_MODULE}" PARENT_SCOPE)
  set(prefixes ${prefixes} "${prefix}" PARENT_SCOPE)
endfunction()

# Builds them all for the target FOR, and sets `result` to a toolchain file that finds them.
macro(build_ports result)
  if(NOT FOR MATCHES "^(web|windows|linux)$")
    fail("FOR must be web, windows or linux")
  endif()
  # Flags meant for one build must not get into a cache that every build shares.
  foreach(variable IN ITEMS CFLAGS CXXFLAGS CPPFLAGS LDFLAGS DESTDIR PKG_CONFIG_PATH)
    unset(ENV{${variable}})
  endforeach()
  describe_compiler(compiler_rules)
  set(prefixes "")
  include("${ports}/recipes.cmake")
  write_toolchain(${result} ${prefixes})
endmacro()

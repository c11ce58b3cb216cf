# Builds Pogo for the target, once for all games, from the sources that lie around this folder.
include_guard()

cmake_path(GET ports PARENT_PATH pogo_root)
include("${ports}/export/parts.cmake")

function(list_pogo_files result root)
  glob_literal(pattern "${root}")
  set(all "")
  foreach(folder IN LISTS pogo_source_folders)
    file(GLOB_RECURSE files RELATIVE "${root}" "${pattern}/${folder}/*")
    list(APPEND all ${files})
  endforeach()
  set(${result} ${all} ${pogo_source_files} PARENT_SCOPE)
endfunction()

# The build reads a copy, in which a file is newer only if its content changed. An installation
# keeps old dates, and by those an upgrade would not be rebuilt.
function(copy_pogo_source copy)
  list_pogo_files(wanted "${pogo_root}")
  list_pogo_files(stale "${copy}")
  list(REMOVE_ITEM stale ${wanted})
  foreach(file IN LISTS stale)
    file(REMOVE "${copy}/${file}")
  endforeach()
  foreach(file IN LISTS wanted)
    cmake_path(GET file PARENT_PATH folder)
    file(MAKE_DIRECTORY "${copy}/${folder}")
    file(COPY_FILE "${pogo_root}/${file}" "${copy}/${file}" ONLY_IF_DIFFERENT)
  endforeach()
endfunction()

function(build_pogo folder toolchain)
  copy_pogo_source("${folder}/source")
  if(EXISTS "${folder}/build/build.ninja")
    say("Bringing Pogo for ${FOR} up to date")
  else()
    say("Building Pogo for ${FOR}, which only the first export does")
    bypass_emcc("${folder}/source/ports") # this build outlives the installation
    run("configure Pogo" COMMAND "${CMAKE_COMMAND}" -G Ninja --toolchain "${toolchain}"
        -S "${folder}/source/ports/export/library" -B "${folder}/build" ${release_flags})
  endif()
  run("build Pogo" COMMAND "${CMAKE_COMMAND}" --build "${folder}/build" --target pogo_all)
endfunction()

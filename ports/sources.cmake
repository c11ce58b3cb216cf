# Finds a library's source: in the folder that POGO_SOURCES names, or in Debian's source packages.
# Those come from the mirror that apt already uses, with an apt state of our own, so without root.
include_guard()

set(debian_release bookworm) # the one whose versions are tested
set(apt_folder "${cache}/sources/apt")
set(apt_options -qq
  -o "Dir::Etc::SourceList=${apt_folder}/sources.list" -o "Dir::Etc::SourceParts=${apt_folder}/none"
  -o "Dir::State::Lists=${apt_folder}/lists" -o "Dir::Cache=${apt_folder}/cache"
  -o Acquire::Languages=none -o Acquire::Retries=3)

function(read_os_release result name)
  file(STRINGS /etc/os-release line REGEX "^${name}=")
  string(REGEX REPLACE "^[^=]*=|\"" "" value "${line}")
  set(${result} "${value}" PARENT_SCOPE)
endfunction()

# The machine's own archives, as deb-src lines. Debian's are asked for the tested release.
function(list_archives result newer_release)
  read_os_release(system ID)
  read_os_release(codename VERSION_CODENAME)
  execute_process(OUTPUT_VARIABLE targets COMMAND apt-get indextargets --no-release-info
                  --format "$(REPO_URI) $(RELEASE) $(COMPONENT)" "Identifier: Packages")
  string(REGEX MATCHALL "[^ \n]+ ${codename}(-updates|-security)? (main|universe)" lines
         "${targets}")
  if(system STREQUAL "debian")
    set(newer "${lines}")
    list(FILTER newer INCLUDE REGEX " ${codename} ")
    list(TRANSFORM newer REPLACE " ${codename} " " ${newer_release} ")
    list(TRANSFORM lines REPLACE " ${codename}" " ${debian_release}")
    if(newer_release)
      set(lines "${newer}")
    endif()
  endif()
  list(REMOVE_DUPLICATES lines)
  set(keys "/usr/share/keyrings/${system}-archive-keyring.gpg")
  if(EXISTS "${keys}")
    list(TRANSFORM lines PREPEND "[signed-by=${keys}] ")
  endif()
  list(TRANSFORM lines PREPEND "deb-src ")
  list(JOIN lines "\n" text)
  set(${result} "${text}\n" PARENT_SCOPE)
endfunction()

function(update_apt newer_release)
  list_archives(archives "${newer_release}")
  get_property(updated GLOBAL PROPERTY pogo_archives)
  if(archives STREQUAL updated)
    return()
  endif()
  file(MAKE_DIRECTORY "${apt_folder}/lists/partial" "${apt_folder}/cache" "${apt_folder}/none")
  file(WRITE "${apt_folder}/sources.list" "${archives}")
  # One archive may fail while the others serve, so only a missing package is an error.
  execute_process(COMMAND apt-get ${apt_options} -o APT::Get::List-Cleanup=false update
                  OUTPUT_VARIABLE output ERROR_VARIABLE output)
  set_property(GLOBAL PROPERTY pogo_archives "${archives}")
  set_property(GLOBAL PROPERTY pogo_apt_output "${output}")
endfunction()

# Downloads the newest version that the mirror has: its index can be ahead of its files.
function(download package folder)
  execute_process(COMMAND apt-cache ${apt_options} showsrc --only-source ${package}
                  OUTPUT_VARIABLE records ERROR_QUIET)
  string(REGEX MATCHALL "\nVersion: [^\n]+" versions "${records}")
  list(TRANSFORM versions REPLACE "\nVersion: " "=")
  list(SORT versions COMPARE NATURAL ORDER DESCENDING)
  get_property(output GLOBAL PROPERTY pogo_apt_output)
  foreach(version IN LISTS versions)
    file(REMOVE_RECURSE "${folder}")
    file(MAKE_DIRECTORY "${folder}")
    execute_process(COMMAND apt-get ${apt_options} source --download-only ${ARGN}
                            --only-source "${package}${version}"
                    WORKING_DIRECTORY "${folder}" RESULT_VARIABLE result
                    OUTPUT_VARIABLE output ERROR_VARIABLE output)
    if(result EQUAL 0)
      return()
    endif()
  endforeach()
  say("${output}")
  fail("cannot download the source of ${package}. Check the network, or unpack the libraries' \
sources in a folder and name it in POGO_SOURCES")
endfunction()

# From a newer release comes only upstream's archive, as its patches may need newer tools.
function(fetch_source package newer_release folder)
  lock("${apt_folder}")
  if(IS_DIRECTORY "${folder}")
    return()
  endif()
  find_program(apt apt-get NO_CACHE)
  if(NOT apt OR NOT EXISTS /etc/os-release)
    fail("there is no apt here to fetch ${package} with. Unpack the libraries' sources in a \
folder and name it in POGO_SOURCES; docs/export.md lists them")
  endif()
  need(dpkg_source dpkg-dev dpkg-source)

  say("Fetching the source of ${package}")
  update_apt("${newer_release}")
  set(work "${apt_folder}/download")
  glob_literal(pattern "${work}")
  if(newer_release)
    download(${package} "${work}" --tar-only)
    file(GLOB archive "${pattern}/*.orig.tar.*z")
    file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${work}/unpacked")
  else()
    download(${package} "${work}")
    file(GLOB description "${pattern}/*.dsc")
    file(MAKE_DIRECTORY "${work}/unpacked")
    run("unpack ${package}" IN "${work}/unpacked"
        COMMAND "${dpkg_source}" --no-copy --extract "${description}")
  endif()
  file(GLOB unpacked "${pattern}/unpacked/*")
  file(RENAME "${unpacked}" "${folder}")
  file(REMOVE_RECURSE "${work}")
endfunction()

# The one folder in POGO_SOURCES that is named like the library: zlib, libpng-1.6.39 or SDL2-2.26.5.
function(find_own_source result name)
  file(TO_CMAKE_PATH "$ENV{POGO_SOURCES}" sources)
  cmake_path(ABSOLUTE_PATH sources NORMALIZE)
  glob_literal(pattern "${sources}")
  file(GLOB entries RELATIVE "${sources}" "${pattern}/*")
  set(found "")
  foreach(entry IN LISTS entries)
    string(TOLOWER "${entry}" lower)
    if(lower MATCHES "^(lib)?${name}([-_0-9]|$)" AND IS_DIRECTORY "${sources}/${entry}")
      list(APPEND found "${sources}/${entry}")
    endif()
  endforeach()
  list(LENGTH found count)
  if(NOT count EQUAL 1)
    fail("POGO_SOURCES (${sources}) must hold one folder named like ${name}-1.2, and has ${count}")
  endif()
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

function(find_source result name package newer_release)
  if(NOT "$ENV{POGO_SOURCES}" STREQUAL "")
    string(REPLACE minizip zlib name ${name}) # these two are parts of other libraries
    string(REPLACE zstd_compress zstd name ${name})
    find_own_source(folder ${name})
  else()
    set(folder "${cache}/sources/${package}")
    if(NOT IS_DIRECTORY "${folder}")
      fetch_source(${package} "${newer_release}" "${folder}")
    endif()
  endif()
  set(${result} "${folder}" PARENT_SCOPE)
endfunction()

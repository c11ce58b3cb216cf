# What building Pogo itself for Windows adds: its manifest, and what goes with each DLL.

if(NOT MINGW)
  message(FATAL_ERROR "Pogo itself is built with MinGW. A Visual Studio project uses the zip that "
                      "docs/windows.md describes.")
endif()

# Resource 1 of type 24 is a program's manifest. Having a language, it replaces MinGW's default.
set(POGO_WINDOWS_FOLDER "${PROJECT_BINARY_DIR}/lib")
configure_file("${CMAKE_CURRENT_LIST_DIR}/pogo.manifest" "${POGO_WINDOWS_FOLDER}/pogo.manifest"
               COPYONLY)
file(CONFIGURE OUTPUT "${POGO_WINDOWS_FOLDER}/pogo-manifest.rc"
     CONTENT "LANGUAGE 9, 1\n1 24 \"pogo.manifest\"\n")
if("${POGO_WINDOWS_FOLDER}/pogo.manifest" IS_NEWER_THAN "${POGO_WINDOWS_FOLDER}/pogo-manifest.o")
  _pogo_compile_resources("${POGO_WINDOWS_FOLDER}" pogo-manifest)
endif()
if(POGO_INSTALL)
  install(FILES "${POGO_WINDOWS_FOLDER}/pogo.manifest" "${POGO_WINDOWS_FOLDER}/pogo-manifest.o"
          TYPE LIB)
  find_program(POGO_DLLTOOL NAMES llvm-dlltool llvm-dlltool-14 DOC "Writes import libraries for MSVC")
endif()

# Makes `target` <file>.dll, with <file>.lib for Visual Studio, whose linker mishandles the import
# libraries that GNU's tools write.
function(pogo_windows_library target file)
  set(exports "${CMAKE_CURRENT_BINARY_DIR}/${file}.def")
  set(import "${POGO_WINDOWS_FOLDER}/${file}.lib")
  set_target_properties(${target} PROPERTIES PREFIX "")
  target_link_options(${target} PRIVATE -static-libgcc "LINKER:--output-def=${exports}"
    "LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports-windows.map")
  if(POGO_DLLTOOL)
    add_custom_command(TARGET ${target} POST_BUILD BYPRODUCTS "${import}"
      COMMAND "${POGO_DLLTOOL}" -m i386:x86-64 -D ${file}.dll -d "${exports}" -l "${import}"
      VERBATIM)
    install(FILES "${import}" TYPE LIB)
  endif()
endfunction()

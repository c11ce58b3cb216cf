# Puts what `pogo export` builds from where the tool looks for it: PREFIX/share/pogo.

include("${PROJECT_SOURCE_DIR}/ports/export/parts.cmake")

# The build folder is laid out like a prefix too, but only points to the source.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/share/pogo/ports/export.cmake" @ONLY
     CONTENT "include([==[@PROJECT_SOURCE_DIR@/ports/export.cmake]==])\n")

if(POGO_INSTALL)
  foreach(folder IN LISTS pogo_source_folders)
    install(DIRECTORY "${folder}/" DESTINATION "share/pogo/${folder}")
  endforeach()
  foreach(file IN LISTS pogo_source_files)
    cmake_path(GET file PARENT_PATH folder)
    install(FILES "${file}" DESTINATION "share/pogo/${folder}")
  endforeach()
endif()

# Installs the libraries and headers, and the files by which CMake and pkg-config find them.
# Nothing installed names the prefix, so a whole installation can be moved.

include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/pogo")
# The build folder is laid out like a prefix, so that a game can use Pogo without installing it.
set(built_package_dir "${PROJECT_BINARY_DIR}/lib/cmake/pogo")

function(pogo_install_targets export)
  install(TARGETS ${ARGN} EXPORT ${export})
  install(EXPORT ${export} NAMESPACE pogo:: DESTINATION "${package_dir}")
  export(EXPORT ${export} NAMESPACE pogo:: FILE "${built_package_dir}/${export}.cmake")
endfunction()

function(pogo_install_pkgconfig name description private_libraries)
  set(folder "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
  file(RELATIVE_PATH to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
  string(REGEX REPLACE "/$" "" to_prefix "${to_prefix}")
  list(JOIN private_libraries " " private_libraries)
  set(link_flags "-Wl,-rpath,\${libdir}")
  if(WIN32)
    set(link_flags "\${libdir}/pogo-manifest.o -Wl,--stack=8388608")
  endif()
  configure_file(cmake/pogo.pc.in ${name}.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/${name}.pc" DESTINATION "${folder}")
endfunction()

install(DIRECTORY include/pogo TYPE INCLUDE)
install(FILES LICENSE README.md README.zh-CN.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

pogo_install_targets(pogoCoreTargets pogo_core pogo_core_shared)
pogo_install_pkgconfig(pogo-core "Pogo's simulation, physics and solver, on the C library alone"
                       -pthread)
if(NOT POGO_CORE_ONLY)
  pogo_install_targets(pogoTargets pogo_all_shared)
  pogo_install_targets(pogoStaticTargets pogo_all)
  # Named as libraries, since Requires.private would make every user install their headers.
  list(TRANSFORM pogo_codecs_LIBRARIES PREPEND -l OUTPUT_VARIABLE codecs)
  pogo_install_pkgconfig(pogo "${PROJECT_DESCRIPTION}" "-lSDL${POGO_SDL_MAJOR};${codecs};-pthread")
endif()

configure_file(cmake/pogoConfig.cmake.in "${built_package_dir}/pogoConfig.cmake" @ONLY)
write_basic_package_version_file("${built_package_dir}/pogoConfigVersion.cmake"
                                 COMPATIBILITY AnyNewerVersion)
set(helpers PogoEmbed.cmake PogoEmbedScript.cmake PogoAssets.cmake PogoWeb.cmake PogoWindows.cmake
            PogoFont.cmake PogoFontScript.cmake assets.c.in assets.h.in)
foreach(helper IN LISTS helpers)
  configure_file(cmake/${helper} "${built_package_dir}/${helper}" COPYONLY)
endforeach()
list(APPEND helpers pogoConfig.cmake pogoConfigVersion.cmake)
list(TRANSFORM helpers PREPEND "${built_package_dir}/")
install(FILES ${helpers} DESTINATION "${package_dir}")

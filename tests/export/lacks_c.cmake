include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/PogoEmbed.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/PogoAssets.cmake")
pogo_add_assets(game NAME assets FOLDER .)

find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(meshoptimizer REQUIRED)
# One at a time: looked for together, a library can come from another prefix than its headers.
foreach(library IN ITEMS tinygltf draco stb assimp pugixml zlib libzstd icu-uc)
    pkg_check_modules(SINEW_IO_${library} REQUIRED IMPORTED_TARGET ${library})
    list(APPEND importers PkgConfig::SINEW_IO_${library})
endforeach()

add_library(sinew_io STATIC)
add_library(sinew::io ALIAS sinew_io)
sinew_configure_target(sinew_io)
sinew_add_folders(sinew_io . child import gltf assimp fbx blend project machine edits script export)
target_link_libraries(sinew_io
    PUBLIC sinew::runtime sinew::author sinew_internal nlohmann_json::nlohmann_json
    PRIVATE ${importers} meshoptimizer::meshoptimizer)

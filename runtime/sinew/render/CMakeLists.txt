find_package(PkgConfig REQUIRED)
pkg_check_modules(SINEW_RENDER_STB REQUIRED IMPORTED_TARGET stb)

add_library(sinew_render STATIC)
add_library(sinew::render ALIAS sinew_render)
sinew_configure_target(sinew_render)
sinew_add_folders(sinew_render . gl playblast)
target_link_libraries(sinew_render
    PUBLIC sinew::gpu sinew_internal
    PRIVATE sinew::io PkgConfig::SINEW_EPOXY PkgConfig::SINEW_RENDER_STB)

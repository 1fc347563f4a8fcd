find_package(PkgConfig REQUIRED)
pkg_check_modules(SINEW_PUGIXML REQUIRED IMPORTED_TARGET pugixml)

add_library(sinew_debug STATIC)
sinew_configure_target(sinew_debug)
sinew_add_folders(sinew_debug .)
target_link_libraries(sinew_debug PUBLIC sinew::io sinew::render PRIVATE PkgConfig::SINEW_PUGIXML)

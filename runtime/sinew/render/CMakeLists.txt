find_package(PkgConfig REQUIRED)
pkg_check_modules(SINEW_EPOXY REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(SINEW_RENDER_STB REQUIRED IMPORTED_TARGET stb)

# Each shader becomes a {name, text} pair in a list that program.cpp includes.
file(GLOB shaders CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/resources/shaders/*.vert" "${PROJECT_SOURCE_DIR}/resources/shaders/*.frag")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
set(entries "")
foreach(shader IN LISTS shaders)
    cmake_path(GET shader FILENAME name)
    file(READ "${shader}" text)
    string(APPEND entries "{\"${name}\", R\"glsl(${text})glsl\"},\n")
endforeach()
file(CONFIGURE OUTPUT embedded/shaders.inc CONTENT "@entries@" @ONLY)

add_library(sinew_render STATIC)
add_library(sinew::render ALIAS sinew_render)
sinew_configure_target(sinew_render)
sinew_add_folders(sinew_render . gl playblast)
target_include_directories(sinew_render PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded")
target_link_libraries(sinew_render
    PUBLIC sinew::runtime sinew_internal
    PRIVATE sinew::io PkgConfig::SINEW_EPOXY PkgConfig::SINEW_RENDER_STB)

find_package(PkgConfig REQUIRED)
pkg_check_modules(SINEW_EPOXY REQUIRED IMPORTED_TARGET GLOBAL epoxy)

# Each shader, the renderer's too, becomes a {name, text} pair in a list that program.cpp includes.
file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/shaders/*")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
set(entries "")
foreach(shader IN LISTS shaders)
    cmake_path(GET shader FILENAME name)
    file(READ "${shader}" text)
    string(APPEND entries "{\"${name}\", R\"glsl(${text})glsl\"},\n")
endforeach()
file(CONFIGURE OUTPUT embedded/shaders.inc CONTENT "@entries@" @ONLY)

add_library(sinew_gpu STATIC)
add_library(sinew::gpu ALIAS sinew_gpu)
sinew_configure_target(sinew_gpu)
sinew_add_folders(sinew_gpu . animator)
target_include_directories(sinew_gpu PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded")
target_link_libraries(sinew_gpu PUBLIC sinew::runtime
    PRIVATE $<BUILD_INTERFACE:sinew_internal> PkgConfig::SINEW_EPOXY)
if(NOT MSVC)
    target_compile_options(sinew_gpu PRIVATE -fno-exceptions -fno-rtti)
endif()

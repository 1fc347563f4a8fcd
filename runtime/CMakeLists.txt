find_package(Threads REQUIRED)
find_package(glm REQUIRED)
find_package(hwy REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_path(SINEW_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_package(zstd REQUIRED)
find_path(SINEW_FLATBUFFERS_INCLUDE_DIR flatbuffers/flatbuffers.h REQUIRED)
find_program(SINEW_FLATC flatc REQUIRED)

set(schema "${PROJECT_SOURCE_DIR}/resources/schema/sinew.fbs")
set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
add_custom_command(OUTPUT "${generated}/sinew_generated.h"
    COMMAND "${SINEW_FLATC}" --cpp --scoped-enums -o "${generated}" "${schema}"
    DEPENDS "${schema}"
    COMMENT "Generating the schema's header"
    VERBATIM)

# What the internal headers need. Header-only, so that a game links nothing but Highway and zstd.
add_library(sinew_internal INTERFACE)
target_link_libraries(sinew_internal INTERFACE fmt::fmt-header-only tl::expected)

add_library(sinew_runtime STATIC)
add_library(sinew::runtime ALIAS sinew_runtime)
sinew_configure_target(sinew_runtime)
sinew_add_folders(sinew_runtime sinew/core sinew/rig sinew/project sinew/pose sinew/chart sinew/layers sinew/ik
    sinew/motion sinew/character sinew/trace sinew/trace/pack)
target_sources(sinew_runtime PRIVATE sinew/pose/simd/kernels.cpp "${generated}/sinew_generated.h")
target_include_directories(sinew_runtime PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
target_include_directories(sinew_runtime SYSTEM PRIVATE "${SINEW_XXHASH_INCLUDE_DIR}"
    "${SINEW_FLATBUFFERS_INCLUDE_DIR}" "${generated}")
target_link_libraries(sinew_runtime PUBLIC glm::glm
    PRIVATE hwy::hwy Threads::Threads $<BUILD_INTERFACE:sinew_internal>
    $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
if(NOT MSVC)
    # Position-independent code is otherwise never inlined, in case another library replaces a function.
    target_compile_options(sinew_runtime PRIVATE -fno-exceptions -fno-rtti -fno-semantic-interposition)
    # A tick is mostly calls of small functions in these.
    file(GLOB tick_sources sinew/layers/*.cpp sinew/character/*.cpp)
    set_source_files_properties(${tick_sources} PROPERTIES UNITY_GROUP tick)
endif()

if(SINEW_BUILD_GPU OR SINEW_BUILD_TOOLS)
    add_subdirectory(sinew/gpu)
endif()
if(SINEW_BUILD_LINK OR SINEW_BUILD_TOOLS)
    add_subdirectory(sinew/link)
endif()
if(SINEW_BUILD_TOOLS)
    add_subdirectory(sinew/author)
    add_subdirectory(sinew/io)
    add_subdirectory(sinew/render)
    add_subdirectory(sinew/debug)
endif()

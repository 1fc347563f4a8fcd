find_package(CLI11 REQUIRED)
find_package(hwy REQUIRED)

# Apart from the program, so that tests and benchmarks run the very workload that `sinew bench` times.
add_library(sinew_workload STATIC)
sinew_configure_target(sinew_workload)
sinew_add_folders(sinew_workload workload)
target_include_directories(sinew_workload PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(sinew_workload PUBLIC sinew::gpu sinew_internal PRIVATE hwy::hwy)

# The process that reads models. It has no Qt, so that it starts at once.
add_executable(sinew-import import/main.cpp)
sinew_configure_target(sinew-import)
target_link_libraries(sinew-import PRIVATE sinew::io)

add_executable(sinew)
add_dependencies(sinew sinew-import)
sinew_configure_target(sinew)
sinew_add_folders(sinew .)
target_compile_definitions(sinew PRIVATE SINEW_VERSION="${PROJECT_VERSION}")
target_link_libraries(sinew PRIVATE sinew::io sinew::render sinew_debug sinew_workload CLI11::CLI11)
if(SINEW_BUILD_EDITOR)
    target_link_libraries(sinew PRIVATE sinew_editor sinew_editorplugin)
    target_compile_definitions(sinew PRIVATE SINEW_HAS_EDITOR)
endif()

find_package(Qt6 REQUIRED COMPONENTS Core Network Test)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(hwy REQUIRED)
set(CMAKE_AUTOMOC ON)

add_custom_target(tests)
set(patience 600)
if(SINEW_SANITIZE)
    set(patience 3600)
endif()

add_library(sinew_test_support STATIC)
sinew_configure_target(sinew_test_support)
sinew_add_folders(sinew_test_support support)
target_include_directories(sinew_test_support PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(sinew_test_support PUBLIC sinew::io Qt6::Test rapidcheck)
set(sinew_test_paths SINEW_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SINEW_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_compile_definitions(sinew_test_support PRIVATE ${sinew_test_paths})
if(NOT MSVC)
    # Tests are compiled far more often than they run for long.
    target_compile_options(sinew_test_support PUBLIC -O0)
endif()

# One program for many folders. Each `some_thing_test.cpp` in them holds the class SomeThingTest, and is one CTest test.
function(sinew_add_test_program target main)
    add_executable(${target} ${main})
    sinew_configure_target(${target})
    sinew_add_folders(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE sinew_test_support)
    add_dependencies(tests ${target})
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${name} COMMAND ${target} ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT ${patience})
    endforeach()
endfunction()

sinew_add_test_program(runtime_tests runtime_main.cpp
    core rig pose chart layers ik motion character trace debug link gpu author author/library author/edit
    io io/blend io/child io/edits io/export render app resources formats structure)
target_link_libraries(runtime_tests PRIVATE sinew::render sinew_debug sinew::link sinew_workload hwy::hwy Qt6::Network)
add_dependencies(runtime_tests sinew-import sinew_add_on)
add_dependencies(tests sinew sinew_sample minimal_example embedding_example example_game)

if(SINEW_SANITIZE STREQUAL "thread")
    # A program of their own spares the build of all the others.
    set(threaded character/world_test pose/clip_library_test link/link_test)
    list(TRANSFORM threaded APPEND .cpp OUTPUT_VARIABLE sources)
    add_executable(thread_tests runtime_main.cpp motion/walkers.cpp motion/course.cpp ${sources})
    target_link_libraries(thread_tests PRIVATE sinew_test_support sinew::link hwy::hwy Qt6::Network)
    add_dependencies(thread_tests sinew-import sinew_sample)
    add_test(NAME thread_tests COMMAND thread_tests)
    set_tests_properties(thread_tests PROPERTIES LABELS threads)
elseif(NOT SINEW_SANITIZE)
    # A plain project cannot link sanitized libraries.
    add_test(NAME outside_project_test
        COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/install/outside_project.sh" "${PROJECT_BINARY_DIR}")
endif()

if(SINEW_BUILD_EDITOR)
    set(editor_folders support host document transport editing style viewport timeline graph inspector outliner
        debug shell e2e)
    list(TRANSFORM editor_folders PREPEND editor/)
    sinew_add_test_program(editor_tests editor/editor_main.cpp ${editor_folders})
    target_link_libraries(editor_tests PRIVATE sinew_editor sinew_editorplugin)
    add_dependencies(editor_tests sinew sinew_sample example_game)
    # Its whole run is long.
    set_tests_properties(monkey_test PROPERTIES TIMEOUT 3600 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=3600000)
    add_subdirectory(fuzz)
endif()

# With its own copy of the support that it needs: the linker must not take unoptimised templates from the tests'.
add_executable(benchmarks support/blend_files.cpp support/paths.cpp support/reference_pose.cpp)
sinew_configure_target(benchmarks)
sinew_add_folders(benchmarks bench)
target_compile_definitions(benchmarks PRIVATE ${sinew_test_paths})
target_link_libraries(benchmarks PRIVATE sinew::io sinew::link sinew_workload Qt6::Test benchmark::benchmark)
add_dependencies(benchmarks sinew-import sinew_sample)
add_dependencies(tests benchmarks)

if(SINEW_BUILD_EDITOR)
    add_executable(editor_benchmarks support/paths.cpp editor/support/private_home.cpp editor/support/live_blender.cpp)
    sinew_configure_target(editor_benchmarks)
    sinew_add_folders(editor_benchmarks editor/bench)
    target_compile_definitions(editor_benchmarks PRIVATE ${sinew_test_paths})
    target_link_libraries(editor_benchmarks PRIVATE sinew_editor sinew_editorplugin Qt6::Test)
    add_dependencies(editor_benchmarks sinew sinew_sample)
    add_dependencies(tests editor_benchmarks)
endif()

cmake_minimum_required(VERSION 3.25)
project(Sinew VERSION 0.1.0 DESCRIPTION "Character-animation editor and runtime" LANGUAGES CXX)

option(SINEW_BUILD_TOOLS "Build the importers, renderer and commands" ${PROJECT_IS_TOP_LEVEL})
option(SINEW_BUILD_GPU "Without the tools, build sinew::gpu all the same" OFF)
option(SINEW_BUILD_EDITOR "With the tools, build the editor too; without it the program needs no Qt" ON)
option(SINEW_BUILD_TESTS "Offer the `tests` and `benchmarks` targets; they are never part of `all`"
    ${PROJECT_IS_TOP_LEVEL})
option(SINEW_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

include(cmake/Targets.cmake)

add_subdirectory(runtime)
if(SINEW_BUILD_TOOLS)
    add_subdirectory(resources)
    if(SINEW_BUILD_EDITOR)
        add_subdirectory(editor)
    endif()
    add_subdirectory(app)
    if(SINEW_BUILD_TESTS)
        enable_testing()
        add_subdirectory(tests EXCLUDE_FROM_ALL)
    endif()
endif()

# Settings that every target of ours shares.

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    find_program(SINEW_CCACHE ccache)
    if(SINEW_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
        set(CMAKE_CXX_COMPILER_LAUNCHER "${SINEW_CCACHE}")
    endif()
    find_program(SINEW_MOLD mold)
    if(SINEW_MOLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
        add_link_options(-fuse-ld=mold)
    endif()
endif()

if(SINEW_SANITIZE)
    # The runtime has no RTTI for `vptr` to read, and the tests have an operator new of their own.
    add_compile_options(-fsanitize=${SINEW_SANITIZE} -fno-sanitize=vptr -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(SINEW_SANITIZED _GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${SINEW_SANITIZE} -fno-sanitize=vptr -fno-sanitize-link-c++-runtime)
endif()

function(sinew_configure_target target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES
        CXX_EXTENSIONS OFF
        COMPILE_WARNING_AS_ERROR ${SINEW_WARNINGS_AS_ERRORS}
        POSITION_INDEPENDENT_CODE ON
        UNITY_BUILD ON
        UNITY_BUILD_MODE GROUP)
    if(NOT MSVC)
        # Without contraction, scalar state advances alike on machines with and without FMA.
        # Without errno, a square root is one instruction and gives the same result.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)
    endif()
endfunction()

# Adds the sources of each folder (not its subfolders) to the target, as one unity file a folder.
function(sinew_add_folders target)
    # CMake 3.25 does not run moc again for a file that the glob has just found, unless this stamp is gone.
    file(REMOVE "${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp")
    foreach(folder IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH folder NORMALIZE OUTPUT_VARIABLE directory)
        file(GLOB sources CONFIGURE_DEPENDS "${directory}/*.cpp" "${directory}/*.h")
        cmake_path(RELATIVE_PATH directory BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE group)
        string(MAKE_C_IDENTIFIER "${group}" group)
        target_sources(${target} PRIVATE ${sources})
        set_source_files_properties(${sources} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP "${group}")
    endforeach()
endfunction()

# For a file that cannot share a unity file: a library's implementation, or one that includes itself.
function(sinew_compile_alone target)
    set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# find_package(Sinew) gives sinew::runtime. The components `gpu` and `link` add sinew::gpu and sinew::link.

include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(glm)
find_dependency(hwy)
find_dependency(zstd)
include("${CMAKE_CURRENT_LIST_DIR}/sinew_runtime.cmake")

foreach(sinew_component IN LISTS Sinew_FIND_COMPONENTS)
    if(sinew_component STREQUAL "gpu")
        find_dependency(PkgConfig)
        pkg_check_modules(SINEW_EPOXY REQUIRED IMPORTED_TARGET epoxy)
    endif()
    include("${CMAKE_CURRENT_LIST_DIR}/sinew_${sinew_component}.cmake" OPTIONAL
        RESULT_VARIABLE Sinew_${sinew_component}_FOUND)
    if(Sinew_FIND_REQUIRED_${sinew_component} AND NOT Sinew_${sinew_component}_FOUND)
        set(Sinew_FOUND FALSE)
        set(Sinew_NOT_FOUND_MESSAGE "This Sinew was built without ${sinew_component}")
    endif()
endforeach()

# The sample character: a generated model, and the project that animates it.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

set(sources "${CMAKE_CURRENT_SOURCE_DIR}/samples")
set(samples "${PROJECT_BINARY_DIR}/share/sinew/samples")
file(GLOB generator CONFIGURE_DEPENDS "${sources}/mannequin/*.py")

add_custom_command(OUTPUT "${samples}/mannequin.glb" "${samples}/ball.glb"
    COMMAND Python3::Interpreter -B -m mannequin "${samples}/mannequin.glb"
    WORKING_DIRECTORY "${sources}"
    DEPENDS ${generator}
    COMMENT "Generating the sample mannequin"
    VERBATIM)
add_custom_command(OUTPUT "${samples}/mannequin.sinew"
    COMMAND "${CMAKE_COMMAND}" -E copy "${sources}/mannequin.sinew" "${samples}/mannequin.sinew"
    DEPENDS "${sources}/mannequin.sinew"
    COMMENT "Copying the sample project"
    VERBATIM)
add_custom_target(sinew_sample ALL DEPENDS "${samples}/mannequin.glb" "${samples}/mannequin.sinew")

# Blender's add-on, which is also the code of the background Blender.
file(GLOB_RECURSE add_on CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" blender/*.py blender/*.toml)
foreach(name IN LISTS add_on)
    add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/share/sinew/${name}"
        COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/${name}" "${PROJECT_BINARY_DIR}/share/sinew/${name}"
        DEPENDS "${name}"
        COMMENT "Copying ${name}"
        VERBATIM)
endforeach()
list(TRANSFORM add_on PREPEND "${PROJECT_BINARY_DIR}/share/sinew/")
add_custom_target(sinew_add_on ALL DEPENDS ${add_on})
add_dependencies(sinew_sample sinew_add_on)

# The manual's examples of a game. They see only what a game does, and the tests build and run them.
add_executable(minimal_example EXCLUDE_FROM_ALL embedding/minimal.cpp)
add_executable(embedding_example EXCLUDE_FROM_ALL embedding/main.cpp)
add_executable(example_game game/main.cpp)
target_link_libraries(example_game PRIVATE sinew::link)
foreach(example minimal_example embedding_example example_game)
    sinew_configure_target(${example})
    target_link_libraries(${example} PRIVATE sinew::runtime)
    if(NOT MSVC)
        target_compile_options(${example} PRIVATE -fno-exceptions -fno-rtti)
    endif()
endforeach()

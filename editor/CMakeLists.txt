# Global, because Qt resolves its own targets again in every folder that links the editor.
find_package(Qt6 6.4 REQUIRED GLOBAL COMPONENTS Core Gui Network OpenGL Qml Quick QuickControls2)
find_package(PkgConfig REQUIRED)
pkg_check_modules(graphviz REQUIRED IMPORTED_TARGET libgvc)
set(CMAKE_AUTOMOC ON)

add_subdirectory(host)

set(folders document transport editing style viewport timeline graph inspector outliner debug shell)

add_library(sinew_editor STATIC)
sinew_configure_target(sinew_editor)
sinew_add_folders(sinew_editor ${folders})
# The generated type registration includes each header by its bare name, so header names are unique in the editor.
target_include_directories(sinew_editor PRIVATE ${folders})
target_compile_definitions(sinew_editor PRIVATE SINEW_VERSION="${PROJECT_VERSION}")
target_link_libraries(sinew_editor
    PUBLIC sinew_host Qt6::Gui Qt6::OpenGL Qt6::Qml Qt6::Quick
    PRIVATE Qt6::QuickControls2 PkgConfig::graphviz)
if(TARGET sinew_render)
    target_link_libraries(sinew_editor PUBLIC sinew::render sinew_debug sinew::link)
endif()
if(NOT MSVC)
    # The hot loops are in the runtime; here -O2 buys only a longer build.
    target_compile_options(sinew_editor PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

# The module is flat: a QML type is known by its name, whichever folder holds it.
list(TRANSFORM folders APPEND "/*.qml" OUTPUT_VARIABLE patterns)
file(GLOB qml_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${patterns})
foreach(file IN LISTS qml_files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()

qt_add_qml_module(sinew_editor
    URI Sinew
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/qml/Sinew"
    DEPENDENCIES QtQuick
    NO_CACHEGEN
    NO_LINT
    QML_FILES ${qml_files})

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(sinew_editor icons PREFIX /icons BASE "${PROJECT_SOURCE_DIR}/resources/icons" FILES ${icons})

# What `cmake --install` and the Debian package hold. The programs find `share/sinew` beside their own `bin`.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

foreach(name runtime gpu link)
    if(TARGET sinew_${name})
        set_target_properties(sinew_${name} PROPERTIES EXPORT_NAME ${name})
        install(TARGETS sinew_${name} EXPORT sinew_${name} INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
        install(EXPORT sinew_${name} NAMESPACE sinew:: DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/Sinew")
    endif()
endforeach()
file(GLOB public_headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/runtime/sinew/*.h")
# It needs sinew::io, which only a build from source has.
list(FILTER public_headers EXCLUDE REGEX "/load\\.h$")
install(FILES ${public_headers} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/sinew")
write_basic_package_version_file(SinewConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/SinewConfig.cmake "${PROJECT_BINARY_DIR}/SinewConfigVersion.cmake"
    DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/Sinew")
install(FILES LICENSE DESTINATION share/doc/sinew RENAME copyright)

if(NOT SINEW_BUILD_TOOLS)
    return()
endif()
install(TARGETS sinew sinew-import DESTINATION bin)
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/sinew" DESTINATION share PATTERN __pycache__ EXCLUDE)
install(FILES README.md DESTINATION share/doc/sinew)
install(DIRECTORY docs DESTINATION share/doc/sinew)
install(FILES resources/desktop/sinew.1 DESTINATION share/man/man1)
if(SINEW_BUILD_EDITOR)
    install(FILES resources/desktop/sinew.desktop DESTINATION share/applications)
    install(FILES resources/desktop/sinew.xml DESTINATION share/mime/packages)
    install(FILES resources/icons/sinew.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sinew)
set(CPACK_PACKAGE_CONTACT "The Sinew authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded by name, which the programs' own lists do not show.
execute_process(COMMAND bash -c "source tools/packages.sh && packages_for loaded | xargs"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE loaded OUTPUT_STRIP_TRAILING_WHITESPACE)
string(REPLACE " " ", " CPACK_DEBIAN_PACKAGE_DEPENDS "${loaded}")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "blender, libglm-dev, libhwy-dev, libzstd-dev")
include(CPack)

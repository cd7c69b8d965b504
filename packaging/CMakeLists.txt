include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wildseed)
write_basic_package_version_file(wildseed-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS wildseed_api EXPORT wildseed)
install(EXPORT wildseed NAMESPACE wildseed:: FILE wildseed-config.cmake DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/wildseed-config-version.cmake DESTINATION ${package_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/wildseed TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)

if(NOT WILDSEED_PROGRAM)
    return()
endif()

add_executable(wildseed_icon icon.cpp)
target_link_libraries(wildseed_icon PRIVATE wildseed_gen wildseed_formats)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/wildseed.png)
add_custom_command(OUTPUT ${icon} COMMAND wildseed_icon ${icon} DEPENDS wildseed_icon COMMENT "Growing the icon" VERBATIM)
add_custom_target(icon ALL DEPENDS ${icon})

# So that what ./run leaves can be installed as it is.
add_dependencies(wildseed wildseed_api icon)

install(TARGETS wildseed)
install(FILES ${icon} DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
install(FILES wildseed.desktop wildseed-editor.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Wildseed project")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Wildseed grows land, forests and rocks from a seed. Walk through them, shape them in
the editor, export them as glTF and height maps, or link the generators into a game.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is opened at run time, and so is hidden from dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, fonts-font-awesome, libgl1, libopengl0")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
include(CPack)

pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
find_package(Freetype REQUIRED)

wildseed_layer(editor)
target_link_libraries(wildseed_editor PUBLIC wildseed_client wildseed_exports PRIVATE PkgConfig::imgui Freetype::Freetype)
set_source_files_properties(ui/theme.cpp PROPERTIES COMPILE_DEFINITIONS
    "WILDSEED_FONT=\"${WILDSEED_FONT}\";WILDSEED_STRONG_FONT=\"${WILDSEED_STRONG_FONT}\";WILDSEED_ICON_FONT=\"${WILDSEED_ICON_FONT}\"")

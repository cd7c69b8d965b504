pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
find_package(Freetype REQUIRED)

get_filename_component(inter_folder ${WILDSEED_FONT} DIRECTORY)
find_file(WILDSEED_STRONG_FONT
    NAMES Inter-SemiBold.otf Inter-SemiBold.ttf InterVariable.ttf Inter.ttc
    HINTS ${inter_folder}
    DOC "The typeface of the editor's headings"
    REQUIRED)
find_file(WILDSEED_ICON_FONT
    NAMES fontawesome-webfont.ttf FontAwesome.otf
    PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
    PATH_SUFFIXES truetype/font-awesome opentype/font-awesome fontawesome
    DOC "Font Awesome 4, for the editor's icons"
    REQUIRED)

wildseed_layer(editor)
target_link_libraries(wildseed_editor PUBLIC wildseed_client wildseed_exports PRIVATE PkgConfig::imgui Freetype::Freetype)
set_source_files_properties(ui/theme.cpp PROPERTIES COMPILE_DEFINITIONS
    "WILDSEED_FONT=\"${WILDSEED_FONT}\";WILDSEED_STRONG_FONT=\"${WILDSEED_STRONG_FONT}\";WILDSEED_ICON_FONT=\"${WILDSEED_ICON_FONT}\"")

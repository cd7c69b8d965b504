find_file(WILDSEED_FONT
    NAMES Inter-Regular.otf Inter-Regular.ttf InterVariable.ttf Inter.ttc
    PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
    PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts truetype OTF TTF
    DOC "The typeface of the editor's text"
    REQUIRED)

get_filename_component(inter_folder ${WILDSEED_FONT} DIRECTORY)
find_file(WILDSEED_MEDIUM_FONT
    NAMES Inter-Medium.otf Inter-Medium.ttf InterVariable.ttf Inter.ttc
    HINTS ${inter_folder}
    DOC "The typeface of the game's text"
    REQUIRED)
find_file(WILDSEED_STRONG_FONT
    NAMES Inter-SemiBold.otf Inter-SemiBold.ttf InterVariable.ttf Inter.ttc
    HINTS ${inter_folder}
    DOC "The typeface of headings"
    REQUIRED)
find_file(WILDSEED_ICON_FONT
    NAMES fontawesome-webfont.ttf FontAwesome.otf
    PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
    PATH_SUFFIXES truetype/font-awesome opentype/font-awesome fontawesome
    DOC "Font Awesome 4, for symbols"
    REQUIRED)

wildseed_layer(client)
target_link_libraries(wildseed_client PUBLIC wildseed_save wildseed_exports wildseed_render wildseed_audio wildseed_platform)
set_source_files_properties(ui/canvas.cpp PROPERTIES COMPILE_DEFINITIONS
    "WILDSEED_MEDIUM_FONT=\"${WILDSEED_MEDIUM_FONT}\";WILDSEED_STRONG_FONT=\"${WILDSEED_STRONG_FONT}\";WILDSEED_ICON_FONT=\"${WILDSEED_ICON_FONT}\"")

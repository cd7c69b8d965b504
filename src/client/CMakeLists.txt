find_file(WILDSEED_FONT
    NAMES Inter-Regular.otf Inter-Regular.ttf InterVariable.ttf Inter.ttc
    PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
    PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts truetype OTF TTF
    DOC "The typeface of the HUD"
    REQUIRED)

wildseed_layer(client)
target_link_libraries(wildseed_client PUBLIC wildseed_game wildseed_render wildseed_audio wildseed_platform)
set_source_files_properties(hud/hud.cpp PROPERTIES COMPILE_DEFINITIONS WILDSEED_FONT="${WILDSEED_FONT}")

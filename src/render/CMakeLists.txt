pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
find_package(Freetype REQUIRED)

wildseed_layer(render)
wildseed_embed(wildseed_render embedded_shaders ${CMAKE_CURRENT_SOURCE_DIR}/shaders *.glsl)
wildseed_embed(wildseed_render embedded_core_shaders ${PROJECT_SOURCE_DIR}/src/core *.glsl)
target_link_libraries(wildseed_render PUBLIC wildseed_core PkgConfig::epoxy PRIVATE Freetype::Freetype)

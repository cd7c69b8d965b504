find_package(SDL2 CONFIG REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS EGL)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

wildseed_layer(platform)
target_link_libraries(wildseed_platform PUBLIC wildseed_core SDL2::SDL2 PRIVATE OpenGL::EGL PkgConfig::epoxy)

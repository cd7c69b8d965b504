find_package(TinyGLTF CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

wildseed_layer(formats)
target_link_libraries(wildseed_formats PUBLIC wildseed_core PRIVATE TinyGLTF::TinyGLTF nlohmann_json::nlohmann_json PkgConfig::stb)

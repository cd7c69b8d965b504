find_package(TinyGLTF CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(PNG REQUIRED)
find_package(tinyexr CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

wildseed_layer(formats)
target_link_libraries(wildseed_formats PUBLIC wildseed_core
                                       PRIVATE TinyGLTF::TinyGLTF PNG::PNG tinyexr::tinyexr nlohmann_json::nlohmann_json
                                               PkgConfig::stb)

find_package(nlohmann_json CONFIG REQUIRED)

wildseed_layer(exports)
target_link_libraries(wildseed_exports PUBLIC wildseed_gen wildseed_formats wildseed_sim
                                       PRIVATE nlohmann_json::nlohmann_json)

find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

wildseed_layer(cli)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS WILDSEED_VERSION="${PROJECT_VERSION}")
target_link_libraries(wildseed_cli PUBLIC wildseed_client wildseed_editor wildseed_exports nlohmann_json::nlohmann_json
                                   PRIVATE CLI11::CLI11)

# Outside the folder, so that tests can link the layer with a main of their own.
add_executable(wildseed ../main.cpp)
target_link_libraries(wildseed PRIVATE wildseed_cli)
set_target_properties(wildseed PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

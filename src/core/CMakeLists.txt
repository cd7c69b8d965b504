find_package(fmt CONFIG REQUIRED)
find_package(glm CONFIG REQUIRED)
find_package(tl-expected CONFIG REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)

wildseed_layer(core)
wildseed_embed(wildseed_core embedded_content ${PROJECT_SOURCE_DIR}/content *.toml)
target_link_libraries(wildseed_core PUBLIC fmt::fmt glm::glm tl::expected PRIVATE tomlplusplus::tomlplusplus TBB::tbb)

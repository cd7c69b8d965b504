find_package(hwy CONFIG REQUIRED)

wildseed_layer(gen)
target_link_libraries(wildseed_gen PUBLIC wildseed_core PRIVATE hwy::hwy)

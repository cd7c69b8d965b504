wildseed_layer(sim)
target_link_libraries(wildseed_sim PUBLIC wildseed_core)

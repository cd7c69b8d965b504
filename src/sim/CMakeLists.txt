find_package(hwy CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET GLOBAL bullet-float64)

wildseed_layer(sim)
target_link_libraries(wildseed_sim PUBLIC wildseed_core)
wildseed_use_only_in(wildseed_sim hwy::hwy debris/cube_solver.cpp navigation/flow_steps.cpp navigation/flow_ways.cpp)
wildseed_use_only_in(wildseed_sim PkgConfig::bullet debris/piece_debris.cpp)

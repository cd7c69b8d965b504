find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(Threads REQUIRED)

wildseed_layer(save)
target_link_libraries(wildseed_save PUBLIC wildseed_game
                      PRIVATE SQLiteCpp SQLite::SQLite3 nlohmann_json::nlohmann_json Threads::Threads)

find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

# One test program for each folder, linking the layer of the same name.
foreach(layer core gen formats sim exports game api save audio client editor cli)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
    if(NOT sources)
        continue()
    endif()
    set(program ${layer}_tests)
    add_executable(${program} ${sources})
    list(APPEND programs ${program})
    target_include_directories(${program} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${program} PRIVATE wildseed_${layer} GTest::gtest_main GTest::gmock rapidcheck_gtest)

    set(discovery DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
    gtest_discover_tests(${program} ${discovery} TEST_FILTER -Slow*
                         PROPERTIES TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
    # Suites named Slow... run only under ./test --slow.
    gtest_discover_tests(${program} ${discovery} TEST_FILTER Slow* PROPERTIES TIMEOUT 3600 LABELS slow)
    # Without its FMA paths libm rounds differently, which exposes any pinned result that leans on it.
    gtest_discover_tests(${program} ${discovery} TEST_FILTER *Pinned*-Slow* TEST_SUFFIX .without_fma
                         PROPERTIES TIMEOUT 600 ENVIRONMENT GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX2,-FMA)
endforeach()

# What the tests call is optimised in full; they themselves compile in half the time like this.
list(REMOVE_ITEM programs api_tests) # It must see only the public headers.
wildseed_precompile(test_headers HEADERS <gtest/gtest.h> <gmock/gmock.h> LIBRARIES GTest::gmock
                    OPTIONS -fPIC $<$<CONFIG:Release>:-O1> TARGETS ${programs})

# Cubes are compared with Bullet's.
wildseed_use_only_in(sim_tests PkgConfig::bullet sim/debris_test.cpp)

# The bot saves and reloads.
target_link_libraries(game_tests PRIVATE wildseed_save)

# These read back what was written, with other code than wrote it.
find_package(SQLiteCpp CONFIG REQUIRED)
find_package(TinyGLTF CONFIG REQUIRED)
find_package(tinyexr CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
foreach(program formats_tests exports_tests cli_tests)
    target_link_libraries(${program} PRIVATE PkgConfig::stb TinyGLTF::TinyGLTF tinyexr::tinyexr
                                             nlohmann_json::nlohmann_json)
endforeach()
target_link_libraries(save_tests PRIVATE SQLiteCpp)
target_compile_definitions(save_tests PRIVATE WILDSEED_SAVE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/save/fixtures")

target_sources(client_tests PRIVATE game/test_world.cpp)

# These run the real program.
add_dependencies(cli_tests wildseed)
target_compile_definitions(cli_tests PRIVATE WILDSEED_PROGRAM="$<TARGET_FILE:wildseed>")
set_source_files_properties(cli/stored_formats_test.cpp PROPERTIES
                            COMPILE_DEFINITIONS WILDSEED_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/cli/fixtures")
set_source_files_properties(cli/profiles_test.cpp PROPERTIES COMPILE_DEFINITIONS WILDSEED_DOCS="${PROJECT_SOURCE_DIR}/docs")

# The readers as the fuzzer calls them. The quick suite hands them their samples, and all that has been found.
add_library(fuzz_readers OBJECT fuzz/readers.cpp fuzz/samples.cpp formats/figure_support.cpp game/test_world.cpp
                                game/depths/arena.cpp)
target_include_directories(fuzz_readers PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(fuzz_readers PUBLIC wildseed_save wildseed_exports GTest::gmock nlohmann_json::nlohmann_json)
target_compile_options(fuzz_readers PRIVATE $<$<CONFIG:Release>:-O1>)
add_library(fuzz_entry OBJECT fuzz/entry.cpp)
target_link_libraries(fuzz_entry PRIVATE fuzz_readers)
target_sources(cli_tests PRIVATE fuzz/readers_test.cpp)
target_link_libraries(cli_tests PRIVATE fuzz_readers)
if(WILDSEED_FUZZ)
    # Only what reads requests, so that nothing which draws need be built.
    add_executable(fuzzer ../src/cli/drive_request.cpp ../src/cli/output.cpp ../src/cli/values.cpp)
    target_include_directories(fuzzer PRIVATE $<TARGET_PROPERTY:wildseed_client,INTERFACE_INCLUDE_DIRECTORIES>)
    target_link_libraries(fuzzer PRIVATE fuzz_entry fuzz_readers -fsanitize=fuzzer)
endif()

add_test(NAME SlowClients.AvatarsLoadInThreeVrm COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/clients/browser $<TARGET_FILE:wildseed>)
set_tests_properties(SlowClients.AvatarsLoadInThreeVrm PROPERTIES TIMEOUT 3600 LABELS slow)

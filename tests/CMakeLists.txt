find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

# One test program for each folder, linking the layer of the same name.
foreach(layer core gen formats sim game client)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
    if(sources)
        add_executable(${layer}_tests ${sources})
        target_include_directories(${layer}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
        target_link_libraries(${layer}_tests PRIVATE wildseed_${layer} GTest::gtest_main GTest::gmock rapidcheck_gtest)
        gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
    endif()
endforeach()

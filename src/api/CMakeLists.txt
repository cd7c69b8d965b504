file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(wildseed_api SHARED ${sources})
add_library(wildseed::wildseed ALIAS wildseed_api)
target_include_directories(wildseed_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(wildseed_api PUBLIC cxx_std_20)
target_compile_definitions(wildseed_api PRIVATE WILDSEED_INTERNAL WILDSEED_VERSION="${PROJECT_VERSION}")
target_link_libraries(wildseed_api PRIVATE wildseed_exports wildseed_game)
# The soname follows the namespace of the API, wildseed::v1.
set_target_properties(wildseed_api PROPERTIES OUTPUT_NAME wildseed EXPORT_NAME wildseed SOVERSION 1)

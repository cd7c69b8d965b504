find_package(Threads REQUIRED)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)

wildseed_layer(audio)
target_compile_definitions(wildseed_audio PRIVATE AL_ALEXT_PROTOTYPES)
target_link_libraries(wildseed_audio PUBLIC wildseed_core PRIVATE PkgConfig::openal Threads::Threads ${CMAKE_DL_LIBS})

cmake_minimum_required(VERSION 3.25)
project(wildseed VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "An endless procedural world, its editor, and its generators as a library")

option(WILDSEED_PROGRAM "Build the game and the editor, which need SDL and OpenGL" ${PROJECT_IS_TOP_LEVEL})
option(WILDSEED_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(WILDSEED_TESTS "Build the tests, the examples and the micro-benchmarks" OFF)
option(WILDSEED_WERROR "Treat compiler warnings as errors" OFF)
option(WILDSEED_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(GNUInstallDirs)
include(cmake/toolchain.cmake)
include(cmake/embed.cmake)
include(cmake/layer.cmake)

# Each layer may use only those before it.
set(layers core gen formats sim exports game api)
if(WILDSEED_PROGRAM)
    find_package(PkgConfig REQUIRED)
    list(APPEND layers save render audio platform client editor cli)
endif()
foreach(layer IN LISTS layers)
    add_subdirectory(src/${layer})
endforeach()

if(WILDSEED_INSTALL)
    add_subdirectory(packaging)
endif()

if(WILDSEED_TESTS)
    if(NOT WILDSEED_PROGRAM)
        message(FATAL_ERROR "WILDSEED_TESTS needs WILDSEED_PROGRAM")
    endif()
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
    add_subdirectory(examples)
endif()

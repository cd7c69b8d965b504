cmake_minimum_required(VERSION 3.25)
project(wildseed VERSION 0.1.0 LANGUAGES CXX)

option(WILDSEED_TESTS "Build the tests and micro-benchmarks" OFF)
option(WILDSEED_WERROR "Treat compiler warnings as errors" OFF)
option(WILDSEED_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/toolchain.cmake)
include(cmake/embed.cmake)
include(cmake/layer.cmake)

find_package(PkgConfig REQUIRED)

# Each layer may use only those before it.
foreach(layer core gen formats sim exports render platform game client cli)
    add_subdirectory(src/${layer})
endforeach()

if(WILDSEED_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()

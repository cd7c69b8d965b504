# Another project that builds Wildseed from source, by WILDSEED_URL and WILDSEED_TAG or else from WILDSEED_FOLDER.
cmake_minimum_required(VERSION 3.25)
project(wildseed_user LANGUAGES CXX)

# As on a server that has none of them.
foreach(package SDL2 OpenGL Freetype)
    set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON)
endforeach()

if(WILDSEED_URL)
    include(FetchContent)
    FetchContent_Declare(wildseed GIT_REPOSITORY ${WILDSEED_URL} GIT_TAG ${WILDSEED_TAG})
    FetchContent_MakeAvailable(wildseed)
else()
    add_subdirectory(${WILDSEED_FOLDER} _deps/wildseed-build)
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_subdirectory(../../examples examples)

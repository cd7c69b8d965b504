# A project of its own: cmake -S examples -B build/examples -DCMAKE_PREFIX_PATH=WHERE_WILDSEED_IS_INSTALLED
cmake_minimum_required(VERSION 3.25)
project(wildseed_examples LANGUAGES CXX)

if(NOT TARGET wildseed::wildseed)
    find_package(wildseed 0.1 REQUIRED)
endif()

foreach(example breed_trees noise_picture walk_the_land)
    add_executable(${example} ${example}.cpp)
    target_link_libraries(${example} PRIVATE wildseed::wildseed)
endforeach()

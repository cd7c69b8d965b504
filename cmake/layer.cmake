# Makes the library wildseed_NAME of every source file under the current folder.
function(wildseed_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(wildseed_${name} STATIC ${sources})
    target_include_directories(wildseed_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
endfunction()

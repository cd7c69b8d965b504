# Makes the library wildseed_NAME of every source file under the current folder.
function(wildseed_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(wildseed_${name} STATIC ${sources})
    target_include_directories(wildseed_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
endfunction()

# Links LIBRARY, but gives its include folders and definitions only to the sources that follow.
function(wildseed_use_only_in target library)
    target_link_libraries(${target} PRIVATE $<LINK_ONLY:${library}>)
    get_property(folders TARGET ${library} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
    get_property(options TARGET ${library} PROPERTY INTERFACE_COMPILE_OPTIONS)
    get_property(definitions TARGET ${library} PROPERTY INTERFACE_COMPILE_DEFINITIONS)
    list(REMOVE_ITEM folders ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
    list(TRANSFORM folders PREPEND -isystem)
    set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_OPTIONS ${folders} ${options})
    set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_DEFINITIONS ${definitions})
endfunction()

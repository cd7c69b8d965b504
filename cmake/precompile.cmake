# Library headers take over a third of the compiler's time, so the project's own build reads them once.
# scripts/lint.py leaves these options out, so a missing include is still found.
set(library_headers
    <algorithm> <array> <bit> <chrono> <cmath> <cstdint> <deque> <filesystem> <functional> <map> <memory> <mutex>
    <numbers> <numeric> <optional> <set> <span> <string> <string_view> <variant> <vector>
    <fmt/format.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp> <tl/expected.hpp>)

# Compiles HEADERS of LIBRARIES once, with OPTIONS, for all of TARGETS.
function(wildseed_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES;OPTIONS;TARGETS")
    if(NOT PROJECT_IS_TOP_LEVEL OR NOT CMAKE_CXX_COMPILER_ID MATCHES "^(GNU|Clang)$")
        return()
    endif()
    find_package(fmt CONFIG REQUIRED)
    find_package(glm CONFIG REQUIRED)
    find_package(tl-expected CONFIG REQUIRED)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE fmt::fmt glm::glm tl::expected ${arg_LIBRARIES})
    target_precompile_headers(${name} PRIVATE ${library_headers} ${arg_HEADERS})
    foreach(target IN LISTS name arg_TARGETS)
        target_compile_options(${target} PRIVATE ${arg_OPTIONS} -fpch-preprocess)
    endforeach()
    foreach(target IN LISTS arg_TARGETS)
        target_precompile_headers(${target} REUSE_FROM ${name})
    endforeach()
endfunction()

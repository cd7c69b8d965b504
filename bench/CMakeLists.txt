find_package(benchmark CONFIG REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE wildseed_gen wildseed_sim benchmark::benchmark PkgConfig::stb)
endforeach()

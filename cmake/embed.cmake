if(CMAKE_SCRIPT_MODE_FILE)
    file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/${PATTERN})
    list(SORT names)
    list(LENGTH names count)
    set(entries "")
    foreach(name IN LISTS names)
        file(READ ${FOLDER}/${name} text)
        string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
    file(WRITE ${OUTPUT} "#include <array>\n#include \"core/embedded.hpp\"\nnamespace wildseed {
std::span<const EmbeddedFile> ${FUNCTION}() {
static constexpr std::array<EmbeddedFile, ${count}> kFiles{{\n${entries}}};\nreturn kFiles;\n}\n}\n")
    return()
endif()

# Compiles the text files under FOLDER into TARGET, as `std::span<const EmbeddedFile> FUNCTION()`.
function(wildseed_embed target function folder pattern)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/${pattern})
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    # Rewritten only when the set of files changes, so that removing one also rebuilds.
    file(CONFIGURE OUTPUT ${output}.list CONTENT "${files}")
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DPATTERN=${pattern} -DFUNCTION=${function} -DOUTPUT=${output}
                -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${files} ${output}.list ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        COMMENT "Embedding ${function}"
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
endfunction()

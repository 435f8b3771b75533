# Run with -DGLSLANG=program -DFOLDER=shaders -DOUTPUT=file.inc -P. Preprocesses each fragment shader that mentions
# KEEL_USER_SURFACE, with that defined. The text is written as numbers, because compilers limit a literal's length.

file(GLOB names RELATIVE ${FOLDER} ${FOLDER}/*.frag)
foreach(name IN LISTS names)
    file(STRINGS ${FOLDER}/${name} mentions REGEX KEEL_USER_SURFACE)
    if(NOT mentions)
        continue()
    endif()
    execute_process(COMMAND ${GLSLANG} -E -DKEEL_USER_SURFACE ${name}
        WORKING_DIRECTORY ${FOLDER} OUTPUT_VARIABLE source COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX REPLACE "#line[^\n]*" "" source "${source}")
    string(REGEX REPLACE "\n[ \r\n]+" "\n" source "${source}")
    string(HEX "${source}" digits)
    string(REGEX REPLACE "(..)" "0x\\1," letters "${digits}")
    string(MAKE_C_IDENTIFIER ${name} identifier)
    string(APPEND arrays "constexpr char ${identifier}[] = {${letters}0};\n")
    string(APPEND entries "    EmbeddedHost{\"${name}\", ${identifier}},\n")
endforeach()
file(WRITE ${OUTPUT} "${arrays}constexpr std::array embedded_hosts{\n${entries}};\n")

# Compiles each .vert and .frag file in `folder` to SPIR-V, and writes the table of them that gpu/shaders.cpp includes.
# The folder joins the target's include path, for the headers that C++ and GLSL share.
function(keel_embed_shaders target folder)
    set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
    file(GLOB shaders CONFIGURE_DEPENDS ${folder}/*.vert ${folder}/*.frag)
    foreach(shader IN LISTS shaders)
        get_filename_component(name ${shader} NAME)
        string(MAKE_C_IDENTIFIER ${name} identifier)
        set(words ${generated}/${name}.inc)
        add_custom_command(OUTPUT ${words}
            COMMAND ${KEEL_GLSLANG} --quiet --target-env vulkan1.2 -x --depfile ${words}.d -o ${words} ${shader}
            DEPENDS ${shader}
            DEPFILE ${words}.d
            COMMENT "Compiling shader ${name}"
            VERBATIM)
        list(APPEND outputs ${words})
        string(APPEND arrays "constexpr uint32_t ${identifier}[] = {\n#include \"${name}.inc\"\n};\n")
        string(APPEND entries "    EmbeddedShader{\"${name}\", ${identifier}},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${generated}/embedded_shaders.inc
        CONTENT "${arrays}constexpr std::array embedded_shaders{\n${entries}};\n")

    add_custom_target(${target}_shaders DEPENDS ${outputs})
    add_dependencies(${target} ${target}_shaders)
    target_include_directories(${target} PRIVATE ${generated} ${folder})
endfunction()

# Writes the table that glsl/hosts.cpp includes: the source of each fragment shader in `folder` that can
# call a user's function, to be compiled with it at run time.
function(keel_embed_shader_hosts target folder)
    set(table ${CMAKE_CURRENT_BINARY_DIR}/generated/embedded_hosts.inc)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_shader_hosts.cmake)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*)
    add_custom_command(OUTPUT ${table}
        COMMAND ${CMAKE_COMMAND} -DGLSLANG=${KEEL_GLSLANG} -DFOLDER=${folder} -DOUTPUT=${table} -P ${script}
        DEPENDS ${sources} ${script}
        COMMENT "Embedding the shaders that call a user's"
        VERBATIM)
    add_custom_target(${target}_shader_hosts DEPENDS ${table})
    add_dependencies(${target} ${target}_shader_hosts)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
endfunction()

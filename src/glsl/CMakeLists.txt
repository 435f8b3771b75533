# No lower module calls this one, so only programs that load a shader or a level link glslang.
keel_add_module(keel_sim)
keel_embed_shader_hosts(keel_sim ${PROJECT_SOURCE_DIR}/shaders)
target_include_directories(keel_sim PRIVATE ${PROJECT_SOURCE_DIR}/shaders)
target_link_libraries(keel_sim PRIVATE glslang::SPIRV glslang::glslang glslang::glslang-default-resource-limits)

# glslang is built without the type information that this check would link to.
if(NOT MSVC)
    set_source_files_properties(glslang.cpp TARGET_DIRECTORY keel_sim PROPERTIES COMPILE_OPTIONS -fno-sanitize=vptr)
endif()

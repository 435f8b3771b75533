find_package(Threads REQUIRED GLOBAL)
find_package(glslang CONFIG REQUIRED GLOBAL)

keel_add_module(keel_keel)
keel_embed_shader_hosts(keel_keel ${PROJECT_SOURCE_DIR}/shaders)
target_link_libraries(keel_keel PRIVATE glslang::SPIRV glslang::glslang glslang::glslang-default-resource-limits)

# The compiler is a unit of its own, so that only programs that load a shader link glslang.
file(GLOB compiler_sources user_shader/*.cpp)
set_source_files_properties(${compiler_sources} TARGET_DIRECTORY keel_keel PROPERTIES UNITY_GROUP user_shader)

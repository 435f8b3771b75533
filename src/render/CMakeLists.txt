find_package(Threads REQUIRED GLOBAL)
find_package(glslang CONFIG REQUIRED GLOBAL)

keel_add_module(keel_keel)
keel_embed_shader_hosts(keel_keel ${PROJECT_SOURCE_DIR}/shaders)
target_link_libraries(keel_keel PRIVATE glslang::SPIRV glslang::glslang glslang::glslang-default-resource-limits)

# The compiler is a unit of its own, so that only programs that load a shader link glslang.
file(GLOB compiler_sources user_shader/*.cpp)
set_source_files_properties(${compiler_sources} TARGET_DIRECTORY keel_keel PROPERTIES UNITY_GROUP user_shader)

# glslang is built without the type information that this check would link to.
if(NOT MSVC)
    set_source_files_properties(user_shader/glslang.cpp TARGET_DIRECTORY keel_keel
        PROPERTIES COMPILE_OPTIONS -fno-sanitize=vptr)
endif()

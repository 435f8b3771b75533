keel_add_module(keel_keel)
keel_embed_shaders(keel_keel ${PROJECT_SOURCE_DIR}/shaders)
target_link_libraries(keel_keel PRIVATE fmt::fmt Vulkan::Vulkan)

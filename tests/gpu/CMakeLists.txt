keel_add_tests(keel::keel Vulkan::Vulkan)
target_include_directories(test-gpu PRIVATE ${PROJECT_SOURCE_DIR}/shaders)

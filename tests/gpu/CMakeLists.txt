find_package(X11 REQUIRED)

keel_add_tests(keel::keel Vulkan::Vulkan X11::X11 ${CMAKE_DL_LIBS})
target_include_directories(test-gpu PRIVATE ${PROJECT_SOURCE_DIR}/shaders)
# Xlib defines macros such as None, which must not reach the other files.
set_source_files_properties(swapchain_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

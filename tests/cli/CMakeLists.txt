if(NOT TARGET keel-cli)
    return()
endif()

keel_add_tests(keel::sim nlohmann_json::nlohmann_json ZLIB::ZLIB)
add_dependencies(test-cli keel-cli)
target_compile_definitions(test-cli PRIVATE KEEL_PROGRAM="$<TARGET_FILE:keel-cli>")

# It is preloaded before a sanitizer's runtime has started, so it must not call that.
add_library(failing-vulkan MODULE failing_vulkan/preloaded.cpp)
keel_set_compile_options(failing-vulkan)
target_include_directories(failing-vulkan PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(failing-vulkan PRIVATE Vulkan::Headers ${CMAKE_DL_LIBS})
target_compile_options(failing-vulkan PRIVATE -fno-sanitize=all)
target_link_options(failing-vulkan PRIVATE -fno-sanitize=all)
add_dependencies(test-cli failing-vulkan)
target_compile_definitions(test-cli PRIVATE KEEL_FAILING_VULKAN="$<TARGET_FILE:failing-vulkan>")

string(FIND "${CMAKE_CXX_FLAGS}" -fsanitize= sanitizer_flag)
target_compile_definitions(test-cli PRIVATE KEEL_IS_SANITIZED=$<NOT:$<EQUAL:${sanitizer_flag},-1>>)

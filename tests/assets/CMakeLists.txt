keel_add_tests(keel::sim)
target_link_libraries(test-assets PRIVATE meshoptimizer::meshoptimizer)
target_include_directories(test-assets SYSTEM PRIVATE ${KEEL_STB_INCLUDE_DIR})

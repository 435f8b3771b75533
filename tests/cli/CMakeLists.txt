if(NOT TARGET keel-cli)
    return()
endif()

keel_add_tests(keel::sim nlohmann_json::nlohmann_json)
add_dependencies(test-cli keel-cli)
target_compile_definitions(test-cli PRIVATE KEEL_PROGRAM="$<TARGET_FILE:keel-cli>")

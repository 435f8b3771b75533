find_package(GTest REQUIRED)
include(GoogleTest)

set(KEEL_TEST_COMPILE_OPTIONS "" CACHE STRING "For the tests' own code, such as -O0 to compile it sooner")

# Builds the calling folder into bin/test-FOLDER, linked to the arguments. Suites named Reference* read outside data.
function(keel_add_tests)
    get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    set(target test-${folder})
    keel_add_program(${target} GTest::gmock GTest::gtest_main fmt::fmt hwy::hwy ${ARGN})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(${target} PRIVATE KEEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_compile_options(${target} PRIVATE ${KEEL_TEST_COMPILE_OPTIONS})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST TEST_FILTER "-Reference*"
        PROPERTIES TIMEOUT 300 ENVIRONMENT KEEL_VALIDATE=1)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST TEST_FILTER "Reference*"
        PROPERTIES LABELS reference ENVIRONMENT KEEL_VALIDATE=1)
endfunction()

keel_add_subdirectories(.)

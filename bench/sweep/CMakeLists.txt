# It times the programs too.
if(NOT KEEL_BUILD_APPS)
    return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(keel-sweep ${sources})
keel_set_compile_options(keel-sweep)
target_include_directories(keel-sweep PRIVATE . ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(keel-sweep PRIVATE keel::keel CLI11::CLI11 fmt::fmt PkgConfig::keel_imgui)
set_target_properties(keel-sweep PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

add_dependencies(keel-sweep keel-cli broadside)
target_compile_definitions(keel-sweep
    PRIVATE KEEL_PROGRAM="$<TARGET_FILE:keel-cli>" BROADSIDE_PROGRAM="$<TARGET_FILE:broadside>")

# These write the files that Keel only reads.
target_include_directories(keel-sweep SYSTEM PRIVATE ${KEEL_STB_INCLUDE_DIR})
target_link_libraries(keel-sweep PRIVATE assimp::assimp TIFF::TIFF PkgConfig::keel_sndfile)
target_compile_definitions(keel-sweep PRIVATE KEEL_SWEEP_FONT="${KEEL_DEFAULT_FONT}")

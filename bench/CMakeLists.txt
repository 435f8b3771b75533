find_package(CLI11 REQUIRED)
find_package(OpenSceneGraph REQUIRED COMPONENTS osgDB osgUtil osgViewer)
find_package(embree 3 REQUIRED)
find_package(OpenGL REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(OGRE REQUIRED IMPORTED_TARGET OGRE-Terrain)
pkg_get_variable(ogre_plugin_folder OGRE plugindir)

add_subdirectory(sweep)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/bench/sweep/")
add_executable(keel-bench ${sources})
keel_set_compile_options(keel-bench)
target_include_directories(keel-bench PRIVATE .)
target_include_directories(keel-bench SYSTEM PRIVATE ${OPENSCENEGRAPH_INCLUDE_DIRS})
target_link_libraries(keel-bench PRIVATE keel::keel CLI11::CLI11 fmt::fmt SDL2::SDL2 ${OPENSCENEGRAPH_LIBRARIES})
target_link_libraries(keel-bench PRIVATE assimp::assimp embree OpenGL::GL PkgConfig::OGRE)
target_compile_definitions(keel-bench PRIVATE SDL_MAIN_HANDLED OGRE_PLUGIN_FOLDER="${ogre_plugin_folder}")
set_target_properties(keel-bench PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

# The hand-written loops get the fused multiply-adds that Keel's kernels have.
set_source_files_properties(fleet/hand_fleet.cpp city/flat_culler.cpp PROPERTIES COMPILE_OPTIONS "-O3;-ffp-contract=fast")

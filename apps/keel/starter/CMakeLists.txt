cmake_minimum_required(VERSION 3.25)
project(game CXX)

# Optimised, unless you configure with -DCMAKE_BUILD_TYPE=Debug.
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

find_package(keel REQUIRED)

add_executable(game main.cpp)
target_link_libraries(game PRIVATE keel::keel)
set_target_properties(game PROPERTIES OUTPUT_NAME "@NAME@")
@MOVE_TO_BIN@
keel_add_assets(game assets)
keel_add_bundle(game)

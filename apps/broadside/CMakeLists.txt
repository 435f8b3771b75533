# The game is a library, so that its tests can play it with no window.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(broadside_game STATIC ${sources})
target_include_directories(broadside_game PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(broadside_game PUBLIC keel::keel)
set_target_properties(broadside_game PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
keel_set_compile_options(broadside_game)

add_executable(broadside main.cpp)
target_link_libraries(broadside PRIVATE broadside_game)
keel_add_assets(broadside levels)
keel_set_compile_options(broadside)

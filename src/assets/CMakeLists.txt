keel_add_module(keel_sim)
target_include_directories(keel_sim SYSTEM PRIVATE ${KEEL_STB_INCLUDE_DIR})
target_link_libraries(keel_sim PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_link_libraries(keel_sim PRIVATE meshoptimizer::meshoptimizer)
target_link_libraries(keel_sim PRIVATE assimp::assimp)
target_link_libraries(keel_sim PRIVATE ZLIB::ZLIB PNG::PNG)
target_link_libraries(keel_sim PRIVATE Freetype::Freetype PkgConfig::keel_harfbuzz)
target_link_libraries(keel_sim PRIVATE $<LINK_ONLY:PkgConfig::keel_simdjson> $<LINK_ONLY:PkgConfig::keel_draco>)
set_source_files_properties(gltf/json.cpp gltf/draco.cpp TARGET_DIRECTORY keel_sim
    PROPERTIES COMPILE_OPTIONS "${keel_simdjson_CFLAGS};${keel_draco_CFLAGS}")
target_link_libraries(keel_sim PRIVATE PkgConfig::keel_sndfile PkgConfig::keel_ogg)

include(${PROJECT_SOURCE_DIR}/cmake/default_font.cmake)
keel_embed_default_font(keel_sim)

find_package(nlohmann_json REQUIRED GLOBAL)
find_path(KEEL_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

keel_add_module(keel_sim)
target_include_directories(keel_sim SYSTEM PRIVATE ${KEEL_STB_INCLUDE_DIR})
target_link_libraries(keel_sim PRIVATE nlohmann_json::nlohmann_json)

find_package(meshoptimizer REQUIRED GLOBAL)
target_link_libraries(keel_sim PRIVATE meshoptimizer::meshoptimizer)

find_package(assimp REQUIRED GLOBAL)
target_link_libraries(keel_sim PRIVATE assimp::assimp)

find_package(ZLIB REQUIRED GLOBAL)
target_link_libraries(keel_sim PRIVATE ZLIB::ZLIB)

find_package(Freetype REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET GLOBAL harfbuzz)
target_link_libraries(keel_sim PRIVATE Freetype::Freetype PkgConfig::harfbuzz)

pkg_check_modules(gltf_decoders REQUIRED IMPORTED_TARGET GLOBAL simdjson draco)
target_link_libraries(keel_sim PRIVATE $<LINK_ONLY:PkgConfig::gltf_decoders>)
set_source_files_properties(gltf/json.cpp gltf/draco.cpp TARGET_DIRECTORY keel_sim
    PROPERTIES COMPILE_OPTIONS "${gltf_decoders_CFLAGS}")

pkg_check_modules(sound_files REQUIRED IMPORTED_TARGET GLOBAL sndfile ogg)
target_link_libraries(keel_sim PRIVATE PkgConfig::sound_files)

include(${PROJECT_SOURCE_DIR}/cmake/default_font.cmake)
keel_embed_default_font(keel_sim)

find_package(nlohmann_json REQUIRED GLOBAL)
find_path(KEEL_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(KEEL_TINYGLTF_INCLUDE_DIR tiny_gltf.h REQUIRED)

keel_add_module(keel_sim)
target_include_directories(keel_sim SYSTEM PRIVATE ${KEEL_STB_INCLUDE_DIR} ${KEEL_TINYGLTF_INCLUDE_DIR})
target_link_libraries(keel_sim PRIVATE nlohmann_json::nlohmann_json)

find_path(KEEL_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

keel_add_module(keel_sim)
target_include_directories(keel_sim SYSTEM PRIVATE ${KEEL_STB_INCLUDE_DIR})

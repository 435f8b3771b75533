keel_add_module(keel_sim)
target_link_libraries(keel_sim PRIVATE PNG::PNG TIFF::TIFF)

find_package(PNG REQUIRED GLOBAL)
find_package(TIFF 4.5 REQUIRED GLOBAL)

keel_add_module(keel_sim)
target_link_libraries(keel_sim PRIVATE PNG::PNG TIFF::TIFF)

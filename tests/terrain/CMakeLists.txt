keel_add_tests(keel::sim PNG::PNG TIFF::TIFF)
target_sources(test-terrain PRIVATE ../assets/image_files_library.cpp)
target_include_directories(test-terrain SYSTEM PRIVATE ${KEEL_STB_INCLUDE_DIR})

find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash>=0.8)

keel_add_module(keel_sim)
target_link_libraries(keel_sim PRIVATE PkgConfig::zstd PkgConfig::xxhash)

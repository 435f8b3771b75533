find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash>=0.8)

keel_add_module(keel_sim)
target_link_libraries(keel_sim PRIVATE PkgConfig::zstd PkgConfig::xxhash)

pkg_check_modules(simdjson REQUIRED simdjson)
set_source_files_properties(text/json_parser_library.cpp TARGET_DIRECTORY keel_sim
    PROPERTIES COMPILE_OPTIONS "${simdjson_CFLAGS}")

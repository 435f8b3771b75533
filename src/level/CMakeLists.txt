keel_add_module(keel_sim)
target_link_libraries(keel_sim PRIVATE PkgConfig::keel_zstd PkgConfig::keel_xxhash)

set_source_files_properties(text/json_parser_library.cpp TARGET_DIRECTORY keel_sim
    PROPERTIES COMPILE_OPTIONS "${keel_simdjson_CFLAGS}")

keel_add_module(keel_keel)
target_link_libraries(keel_keel PRIVATE PkgConfig::keel_imgui fmt::fmt)

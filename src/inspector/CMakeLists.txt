find_package(PkgConfig REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)

keel_add_module(keel_keel)
target_link_libraries(keel_keel PRIVATE PkgConfig::imgui fmt::fmt)

keel_add_tests(keel::keel PkgConfig::imgui)

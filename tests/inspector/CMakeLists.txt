keel_add_tests(keel::keel PkgConfig::keel_imgui)

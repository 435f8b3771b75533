keel_add_tests(keel::keel SDL2::SDL2)

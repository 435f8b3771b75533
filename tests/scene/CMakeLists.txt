keel_add_tests(keel::sim)

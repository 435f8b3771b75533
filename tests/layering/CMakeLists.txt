keel_add_tests()

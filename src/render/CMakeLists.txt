keel_add_module(keel_keel)

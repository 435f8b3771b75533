keel_add_program(example-character keel::keel)
set_target_properties(example-character PROPERTIES UNITY_BUILD ON)

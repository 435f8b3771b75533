keel_add_program(example-shooter2d keel::keel)
set_target_properties(example-shooter2d PROPERTIES UNITY_BUILD ON)

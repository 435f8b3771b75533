find_package(CLI11 REQUIRED)

keel_add_program(keel-cli keel::keel CLI11::CLI11 fmt::fmt)
target_compile_definitions(keel-cli PRIVATE KEEL_VERSION="${PROJECT_VERSION}")
set_target_properties(keel-cli PROPERTIES OUTPUT_NAME keel)

keel_add_module(keel_keel)
target_link_libraries(keel_keel PRIVATE $<BUILD_INTERFACE:CLI11::CLI11> fmt::fmt)

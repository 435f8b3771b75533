keel_add_module(keel_keel)
target_link_libraries(keel_keel PRIVATE SDL2::SDL2 SDL2_mixer::SDL2_mixer fmt::fmt)
# The program owns main(), so SDL must not rename it.
target_compile_definitions(keel_keel PRIVATE SDL_MAIN_HANDLED)

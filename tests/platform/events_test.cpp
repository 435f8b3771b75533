#include "platform/events.hpp"

#include <keel/input/input.hpp>
#include <keel/math/view.hpp>

#include "support/near.hpp"

#include <SDL_events.h>

namespace keel::platform {
namespace {

constexpr WindowSize doubled{.units = {1000, 600}, .pixels = {2000, 1200}};

Input input_after(std::initializer_list<SDL_Event> sdl_events, const WindowSize& size = doubled) {
    std::vector<InputEvent> events;
    for (const SDL_Event& event : sdl_events) translate_event(event, size, events);
    Input input;
    for (const InputEvent& event : events) input.feed(event);
    input.begin_tick();
    return input;
}

SDL_Event key_down(SDL_Scancode place, SDL_Keycode letter = SDLK_UNKNOWN, Uint8 repeat = 0) {
    return {.key = {.type = SDL_KEYDOWN, .repeat = repeat, .keysym = {.scancode = place, .sym = letter}}};
}

TEST(WindowEvents, AtDisplayScale2AClickInTheMiddleGivesTheRayThroughTheCentre) {
    const Input input =
        input_after({{.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .x = 500, .y = 300}}});
    EXPECT_TRUE(input.pressed(MouseButton::Right));
    const View view(mat4(1), {}, doubled.pixels);
    EXPECT_TRUE(test::is_near(view.ray_through(input.mouse_position()).direction, vec3(0, 0, -1), 1e-6f));
}

TEST(WindowEvents, MotionIsInPixelsAndFiniteInAnEmptyWindow) {
    const SDL_Event move{.motion = {.type = SDL_MOUSEMOTION, .x = 10, .y = 20, .xrel = 3, .yrel = -4}};
    EXPECT_EQ(input_after({move}).mouse_position(), vec2(20, 40));
    EXPECT_EQ(input_after({move}).mouse_motion(), vec2(6, -8));
    EXPECT_EQ(input_after({move}, {}).mouse_position(), vec2(10, 20));
}

TEST(WindowEvents, AKeyIsItsPlaceWhateverTheLayout) {
    const Input french = input_after({key_down(SDL_SCANCODE_W, SDLK_z)});
    EXPECT_TRUE(french.held(Key::W));
    EXPECT_FALSE(french.held(Key::Z));
}

TEST(WindowEvents, TheLastKeyOfEachRunHasItsScancode) {
    const std::vector<std::pair<SDL_Scancode, Key>> keys = {
        {SDL_SCANCODE_Z, Key::Z},
        {SDL_SCANCODE_0, Key::Digit0},
        {SDL_SCANCODE_BACKSLASH, Key::Backslash},
        {SDL_SCANCODE_CAPSLOCK, Key::CapsLock},
        {SDL_SCANCODE_F12, Key::F12},
        {SDL_SCANCODE_PAGEDOWN, Key::PageDown},
        {SDL_SCANCODE_UP, Key::Up},
        {SDL_SCANCODE_KP_ENTER, Key::KeypadEnter},
        {SDL_SCANCODE_KP_PERIOD, Key::KeypadPeriod},
        {SDL_SCANCODE_APPLICATION, Key::Menu},
        {SDL_SCANCODE_RGUI, Key::RightSuper},
    };
    for (const auto& [place, key] : keys) EXPECT_TRUE(input_after({key_down(place)}).held(key)) << place;
}

TEST(WindowEvents, RepeatsAndMediaKeysAreNotPresses) {
    EXPECT_FALSE(input_after({key_down(SDL_SCANCODE_W, SDLK_w, 1)}).pressed(Key::W));
    // Cut to a byte, this scancode would be the A key.
    EXPECT_FALSE(input_after({key_down(SDL_SCANCODE_AUDIOSTOP)}).pressed(Key::A));
}

TEST(WindowEvents, LosingFocusReleasesKeys) {
    const SDL_Event blur{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    const Input input = input_after({key_down(SDL_SCANCODE_W), blur});
    EXPECT_TRUE(input.released(Key::W) && !input.held(Key::W));
}

} // namespace
} // namespace keel::platform

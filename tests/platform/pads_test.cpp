#include "platform/pads.hpp"

#include <keel/input/input.hpp>

#include <SDL.h>
#include <gtest/gtest.h>

namespace keel::platform {
namespace {

class VirtualPads : public ::testing::Test {
protected:
    SDL_Joystick* plug_in() {
        const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                     SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* joystick = SDL_JoystickOpen(device);
        tick();
        return joystick;
    }
    void unplug(SDL_Joystick* joystick) {
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(joystick))
                SDL_JoystickDetachVirtual(device);
        }
        tick();
    }
    void tick() {
        std::vector<InputEvent> events;
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) pads.translate(event, events);
        for (const InputEvent& event : events) input.feed(event);
        input.begin_tick();
    }
    void SetUp() override {
        tick();
        if (input.has_pad()) GTEST_SKIP() << "a real pad is plugged in";
    }

    Pads pads;
    Input input;
};

TEST_F(VirtualPads, ButtonsSticksAndTriggersArriveAndUnpluggingReleasesThem) {
    SDL_Joystick* pad = plug_in();
    EXPECT_TRUE(input.has_pad(0));
    EXPECT_EQ(input.axis(PadAxis::LeftTrigger), 0);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_MISC1, 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 3000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    tick();
    EXPECT_TRUE(input.pressed(PadButton::South) && input.pressed(PadButton::Left));
    EXPECT_TRUE(input.pressed(PadButton::RightTrigger) && !input.held(PadButton::LeftTrigger));
    EXPECT_EQ(input.stick(Stick::Left), vec2(0, 1));
    EXPECT_EQ(input.stick(Stick::Right), vec2(0));
    EXPECT_EQ(input.axis(PadAxis::RightTrigger), 1);

    unplug(pad);
    EXPECT_FALSE(input.has_pad());
    EXPECT_TRUE(input.released(PadButton::South) && input.released(PadButton::RightTrigger));
    EXPECT_EQ(input.stick(Stick::Left), vec2(0));
    EXPECT_EQ(input.axis(PadAxis::RightTrigger), 0);
}

TEST_F(VirtualPads, EachKeepsItsNumberAndAFifthWaitsForOne) {
    std::array<SDL_Joystick*, 5> plugged{};
    for (SDL_Joystick*& joystick : plugged) joystick = plug_in();
    SDL_JoystickSetVirtualButton(plugged[4], SDL_CONTROLLER_BUTTON_X, 1);
    tick();
    EXPECT_FALSE(input.held(PadButton::West));

    unplug(plugged[1]);
    SDL_JoystickSetVirtualButton(plugged[3], SDL_CONTROLLER_BUTTON_B, 1);
    SDL_JoystickSetVirtualButton(plugged[4], SDL_CONTROLLER_BUTTON_Y, 1);
    tick();
    EXPECT_TRUE(input.held(PadButton::East, 3) && !input.held(PadButton::East, 2));
    EXPECT_TRUE(input.held(PadButton::North, 1));
}

} // namespace
} // namespace keel::platform

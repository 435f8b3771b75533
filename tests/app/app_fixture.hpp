#pragma once

#include <keel/app/app.hpp>
#include <keel/assets/primitives.hpp>

#include "support/virtual_display.hpp"

#include <gtest/gtest.h>

namespace keel::test {

/// An App started with these arguments after the program's name.
inline App app_with(const std::vector<std::string>& arguments, const AppOptions& options = {}) {
    std::vector<const char*> argv{"game"};
    for (const std::string& argument : arguments) argv.push_back(argument.c_str());
    return {static_cast<int>(argv.size()), argv.data(), options};
}

/// Keeps a test off the desktop, and under the validation layer.
class AppTest : public ::testing::Test {
protected:
    AppTest() { GTEST_FLAG_SET(death_test_style, "threadsafe"); }

    NoDisplay no_display;
    ScopedVariable validate{"KEEL_VALIDATE", "1"};
};

/// Adds a red cube a metre wide, with its near face 4.5 m ahead of the App's camera.
inline Node add_cube(App& app) {
    app.camera().set_local_position({0, 0, 5});
    return app.scene().add(box(), {.color = {1, 0, 0}, .shading = Shading::Unlit});
}

/// The pixels that the cube covers.
struct Patch {
    ivec2 first{max_image_side};
    ivec2 last{-1};

    ivec2 size() const { return last - first + 1; }
};

inline Patch cube_patch(const Image& image) {
    Patch patch;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.at(x, y) != Pixel{255, 0, 0}) continue;
            patch = {glm::min(patch.first, {x, y}), glm::max(patch.last, {x, y})};
        }
    }
    return patch;
}

} // namespace keel::test

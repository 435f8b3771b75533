#pragma once

#include "assets/gltf_file.hpp"
#include "support/rendering.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>

namespace keel::test {

struct Outcome {
    int status;
    std::string output;
    std::string errors;
};

/// Runs the real program in a folder that holds ship.glb, one triangle, and hill.png, a 9 x 5 ramp.
class Command : public testing::Test {
protected:
    Command() {
        write_file(folder / "ship.glb", GltfFile().glb());
        Image hill(9, 5);
        for (size_t i = 0; i < hill.pixels().size(); ++i) {
            const auto grey = static_cast<uint8_t>(10 + 20 * (i % 9));
            hill.pixels()[i] = {grey, grey, grey};
        }
        save_png(hill, folder / "hill.png");
    }

    std::string text_of(const char* name) const {
        const std::vector<uint8_t> bytes = read_file(folder / name);
        return {bytes.begin(), bytes.end()};
    }

    Outcome keel(const std::string& arguments, const char* environment = "") const {
        const std::string line = fmt::format("cd '{}' && {} '{}' {} >stdout 2>stderr; echo $? >status",
                                             to_utf8(folder.path()), environment, KEEL_PROGRAM, arguments);
        EXPECT_EQ(std::system(line.c_str()), 0);
        return {std::stoi(text_of("status")), text_of("stdout"), text_of("stderr")};
    }

    Image render(const std::string& arguments) const {
        const Outcome outcome = keel("render -o out.png --size 96x64 " + arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return load_image(folder / "out.png");
    }

    void expect_refusal(const std::string& arguments, int status, const std::string& message) const {
        const Outcome outcome = keel(arguments);
        EXPECT_EQ(outcome.status, status) << arguments;
        EXPECT_THAT(outcome.errors, testing::HasSubstr(message)) << arguments;
        EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
        EXPECT_EQ(outcome.output, "");
        EXPECT_FALSE(std::filesystem::exists(folder / "out.png"));
    }

    const ScratchFolder folder;
};

inline constexpr const char* no_driver = "VK_ICD_FILENAMES=none.json VK_DRIVER_FILES=none.json";

/// The pixels that differ from the top left one.
inline ptrdiff_t covered(const Image& image) {
    return std::ranges::count_if(image.pixels(), [&](Pixel pixel) { return pixel != image.at(0, 0); });
}

} // namespace keel::test

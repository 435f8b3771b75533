#pragma once

#include <keel/core/files.hpp>
#include <keel/gameplay/components.hpp>
#include <keel/level/level_file.hpp>

#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

namespace keel::test {

/// A behaviour with a field of most kinds.
struct Sentry : Behaviour {
    float speed = 3;
    Node post{};
    std::string motto{};
    std::vector<Node> friends{};
    Angle arc = degrees(45);
    Texture badge{};

    void describe(Fields& fields) {
        fields("speed", speed);
        fields("post", post);
        fields("motto", motto);
        fields("friends", friends);
        fields("arc", arc);
        fields("badge", badge);
    }
};

struct Beacon : Behaviour {
    double period = 1;
    void describe(Fields& fields) { fields("period", period); }
};

/// Data that is not run.
struct Cargo {
    uint64_t crates = 0;
    void describe(Fields& fields) { fields("crates", crates); }
};

inline void declare_level_types(Scene& scene) {
    declare<Sentry>(scene, "Sentry");
    declare<Beacon>(scene, "Beacon");
    declare<Cargo>(scene, "Cargo");
}

/// Two scenes that know the types above, and a place for a level between them.
class LevelFileTest : public ::testing::Test {
protected:
    LevelFileTest() {
        declare_level_types(scene);
        declare_level_types(loaded);
    }

    std::string text_of(const Scene& source) const {
        save_level(source, path);
        const std::vector<uint8_t> bytes = read_file(path);
        return {bytes.begin(), bytes.end()};
    }

    /// Saves `scene`, loads it into `loaded`, and expects that to save as the same bytes.
    std::string round_trip() {
        std::string text = text_of(scene);
        load_level(loaded, path);
        EXPECT_EQ(text_of(loaded), text);
        return text;
    }

    std::vector<Node> load_text(std::string_view text) {
        write_file(path, text);
        return load_level(loaded, path);
    }

    /// What loading the text throws, after the file's name.
    std::string fault_in(std::string_view text) {
        const std::string message = error_from([&] { load_text(text); });
        const std::string name = to_utf8(path) + ":";
        return message.starts_with(name) ? message.substr(name.size()) : "(not named) " + message;
    }

    /// The same for a level whose second line is this one node.
    std::string fault_in_node(const std::string& node) {
        return fault_in("{\"keel_level\": 1, \"nodes\": [\n" + node + "\n]}");
    }

    ScratchFolder folder;
    std::filesystem::path path = folder / "level.json";
    Scene scene;
    Scene loaded;
};

} // namespace keel::test

#pragma once

#include <keel/core/files.hpp>
#include <keel/level/level_file.hpp>
#include <keel/math/random.hpp>
#include <keel/terrain/terrain.hpp>

#include "support/errors.hpp"
#include "support/scratch_folder.hpp"
#include "terrain/heightfield.hpp"

#include <bit>
#include <map>

// For the tests of what a level keeps in its tables and bulk files.
namespace keel::test::stored {

inline std::string text_in(const std::filesystem::path& file) {
    const std::vector<uint8_t> bytes = read_file(file);
    return {bytes.begin(), bytes.end()};
}

/// The content of every file under a folder, by its path from there.
using Files = std::map<std::string, std::string>;

inline Files files_under(const std::filesystem::path& folder) {
    Files files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) files[to_utf8(entry.path().lexically_relative(folder))] = text_in(entry.path());
    }
    return files;
}

inline std::vector<std::string> names_in(const Files& files) {
    std::vector<std::string> names;
    for (const auto& file : files) names.push_back(file.first);
    return names;
}

inline size_t files_added(const Files& before, const Files& after) {
    return std::ranges::count_if(after, [&](const auto& file) { return !before.contains(file.first); });
}

inline Terrain rough_terrain(Random& random, ivec2 samples) {
    std::vector<float> heights(static_cast<size_t>(samples.x) * samples.y);
    for (float& height : heights) height = random.range(-20.0f, 20.0f);
    return {samples, heights};
}

inline Mesh scattered_mesh(Random& random, size_t triangles) {
    MeshData data;
    for (size_t i = 0; i < 3 * triangles; ++i) data.positions.push_back(random.point_in(Box{vec3(-1), vec3(1)}));
    return Mesh(std::move(data));
}

inline Image speckled_image(Random& random, int width, int height) {
    const auto channel = [&] { return static_cast<uint8_t>(random.integer(0, 255)); };
    Image image(width, height);
    for (Pixel& pixel : image.pixels()) pixel = {channel(), channel(), channel(), channel()};
    return image;
}

/// Whether the heights and the paint are the same, bit for bit.
inline bool is_same_ground(const Terrain& one, const Terrain& other) {
    if (one.samples() != other.samples() || one.cell_size() != other.cell_size()) return false;
    const Heightfield& first = *one.heightfield();
    const Heightfield& second = *other.heightfield();
    bool is_same = true;
    GridRect{{0, 0}, one.samples()}.for_each([&](ivec2 place) {
        is_same = is_same && first.paint().sample(place) == second.paint().sample(place) &&
                  std::bit_cast<uint32_t>(first.tiles().sample(place)) ==
                      std::bit_cast<uint32_t>(second.tiles().sample(place));
    });
    return is_same;
}

class LevelFolder : public ::testing::Test {
protected:
    /// Saves `scene`, loads it into `loaded`, and expects that to save as the same files.
    std::vector<Node> round_trip() {
        save_level(scene, path);
        const Files first = files_under(folder.path());
        std::vector<Node> nodes = load_level(loaded, path);
        std::filesystem::remove_all(folder / "harbour.data");
        save_level(loaded, path);
        EXPECT_EQ(text_in(path), first.at("harbour.json"));
        EXPECT_TRUE(files_under(folder.path()) == first);
        return nodes;
    }

    /// Loads a level with these members after its version.
    std::vector<Node> load_typed(const std::string& members) {
        write_file(path, "{\"keel_level\": 1,\n" + members + "}");
        return load_level(loaded, path);
    }

    ScratchFolder folder;
    std::filesystem::path path = folder / "harbour.json";
    Random random{7};
    Scene scene;
    Scene loaded;
};

} // namespace keel::test::stored

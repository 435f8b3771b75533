#include <keel/assets/model.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"
#include "support/reference_data.hpp"

#include <algorithm>

namespace keel::test {
namespace {

class ReferenceModels : public ReferenceTest {};

/// The first of `names` that a comma-separated list holds, or nothing.
std::string first_listed(const std::string& list, std::initializer_list<std::string_view> names) {
    std::istringstream items(list);
    for (std::string item; std::getline(items, item, ',');) {
        if (std::ranges::count(names, item) > 0) return item;
    }
    return "";
}

void expect_bounds(const Box& actual, const Row& row) {
    const Box expected{{row.real("min_x"), row.real("min_y"), row.real("min_z")},
                       {row.real("max_x"), row.real("max_y"), row.real("max_z")}};
    const vec3 reach = glm::max(glm::abs(expected.min), glm::abs(expected.max));
    const float tolerance = 1e-5f * std::max({reach.x, reach.y, reach.z});
    EXPECT_TRUE(is_near(actual.min, expected.min, tolerance));
    EXPECT_TRUE(is_near(actual.max, expected.max, tolerance));
}

void check_model(const Row& row, const std::string& features) {
    const std::filesystem::path path = reference_folder() / "models" / path_from_utf8(row.text("path"));
    if (!first_listed(features, {"obj"}).empty()) {
        EXPECT_ERROR(load_model(path), "(.gltf or .glb)");
        return;
    }
    const Model model = load_model(path, {.faces = Facing::NegativeZ});
    EXPECT_EQ(model.triangle_count(), std::stoul(row.text("triangles")));
    if (!row.text("min_x").empty()) expect_bounds(model.bounds(), row);
}

TEST_F(ReferenceModels, HaveTheirTrianglesAndBounds) {
    std::map<std::string, std::string> features;
    for (const Row& row : read_table("models/features.tsv")) features[row.text("path")] = row.text("features");
    for (const Row& row : read_table("models/expected.tsv")) {
        SCOPED_TRACE(row.text("path"));
        EXPECT_EQ(error_from([&] { check_model(row, features.at(row.text("path"))); }), "(no error)");
    }
}

} // namespace
} // namespace keel::test

#include <keel/assets/model.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"
#include "support/reference_data.hpp"

#include <algorithm>

namespace keel::test {
namespace {

class ReferenceModels : public ReferenceTest {};

void expect_bounds(const Box& actual, const Row& row) {
    const Box expected{{row.real("min_x"), row.real("min_y"), row.real("min_z")},
                       {row.real("max_x"), row.real("max_y"), row.real("max_z")}};
    const vec3 reach = glm::max(glm::abs(expected.min), glm::abs(expected.max));
    const float tolerance = 1e-5f * std::max({reach.x, reach.y, reach.z});
    EXPECT_TRUE(is_near(actual.min, expected.min, tolerance));
    EXPECT_TRUE(is_near(actual.max, expected.max, tolerance));
}

void check_model(const Row& row) {
    const std::filesystem::path path = reference_folder() / "models" / path_from_utf8(row.text("path"));
    const Model model = load_model(path, {.faces = Facing::NegativeZ});
    EXPECT_EQ(model.triangle_count(), std::stoul(row.text("triangles")));
    if (!row.text("min_x").empty()) expect_bounds(model.bounds(), row);
}

TEST_F(ReferenceModels, HaveTheirTrianglesAndBounds) {
    for (const Row& row : read_table("models/expected.tsv")) {
        SCOPED_TRACE(row.text("path"));
        EXPECT_EQ(error_from([&] { check_model(row); }), "(no error)");
    }
}

} // namespace
} // namespace keel::test

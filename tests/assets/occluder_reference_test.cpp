#include <keel/assets/model.hpp>

#include "occluder_rays.hpp"
#include "support/reference_data.hpp"

namespace keel::test {
namespace {

class ReferenceOccluders : public ReferenceTest {};

TEST_F(ReferenceOccluders, HideNothingThatTheirModelsShow) {
    constexpr size_t triangle_tests_per_model = 1'000'000;
    constexpr size_t most_rays = 1000;
    int meshes = 0;
    int with_hulls = 0;
    for (const Row& row : read_table("models/expected.tsv")) {
        SCOPED_TRACE(row.text("path"));
        const std::filesystem::path path = reference_folder() / "models" / path_from_utf8(row.text("path"));
        const Model model = load_model(path);
        const size_t rays = std::min(most_rays, triangle_tests_per_model / (model.triangle_count() + 1) + 1);
        std::vector<Mesh> seen;
        for (const ModelNode& node : model.nodes) {
            if (!node.mesh || std::ranges::count(seen, node.mesh) > 0) continue;
            seen.push_back(node.mesh);
            EXPECT_TRUE(OccluderRays(node.mesh).is_conservative(static_cast<int>(rays))) << node.name;
            ++meshes;
            with_hulls += !occluder_shape(node.mesh, 0).hulls.empty();
        }
    }
    EXPECT_GT(with_hulls, meshes * 3 / 4);
}

} // namespace
} // namespace keel::test

#pragma once

#include <keel/assets/mesh.hpp>
#include <keel/math/raycast.hpp>

#include "assets/mesh_cache.hpp"
#include "math/bounds_tree.hpp"

namespace keel {

struct Clusters;

/// A mesh's triangles, in its own space, in packs of neighbours under a bounds tree whose items are the packs.
class TriangleTree {
public:
    static constexpr size_t pack_size = 16;

    /// Each lane is a triangle. Spare lanes repeat the last.
    struct alignas(64) Pack {
        std::array<std::array<std::array<float, pack_size>, 3>, 3> corners; ///< By corner, axis and lane.

        Triangle3 triangle(size_t lane) const {
            const auto corner = [&](size_t index) {
                return vec3(corners[index][0][lane], corners[index][1][lane], corners[index][2][lane]);
            };
            return {corner(0), corner(1), corner(2)};
        }
    };

    /// Empty for points and lines, which queries pass through.
    explicit TriangleTree(const MeshData& data);
    /// For a pose of a mesh that deforms. It keeps the packs of `at_rest`, which is far quicker than choosing new ones.
    TriangleTree(const TriangleTree& at_rest, const MeshData& posed);

    /// Built when first asked for. There must be a mesh.
    static const TriangleTree& of(const Mesh& mesh) {
        return mesh.cache().triangles.get([&] { return TriangleTree(*mesh.data()); });
    }

    const BoundsTree& tree() const { return tree_; }
    std::span<const Pack> packs() const { return packs_; }
    /// How many lanes of a pack are not spare.
    size_t triangle_count(uint32_t pack) const { return triangle_counts_[pack]; }

    /// Calls `on_triangle(Triangle3)` for each triangle whose box passes `box_test(box)`, as those around it must.
    /// The order depends only on the mesh. If `on_triangle` returns a bool, false ends the walk, and is returned.
    template <class BoxTest, class OnTriangle>
    bool visit(BoxTest&& box_test, OnTriangle&& on_triangle) const {
        return tree_.visit(box_test, [&](uint32_t pack) {
            for (size_t lane = 0; lane < triangle_count(pack); ++lane) {
                const Triangle3 triangle = packs_[pack].triangle(lane);
                if (!box_test(box_of(triangle))) continue;
                if constexpr (std::is_void_v<decltype(on_triangle(triangle))>) {
                    on_triangle(triangle);
                } else if (!on_triangle(triangle)) {
                    return false;
                }
            }
            return true;
        });
    }

private:
    static Box box_of(const Triangle3& triangle) {
        const auto& [a, b, c] = triangle;
        return {glm::min(glm::min(a, b), c), glm::max(glm::max(a, b), c)};
    }

    void fill_packs(const MeshData& data, const Clusters& clusters);

    BoundsTree tree_;
    std::vector<Pack> packs_;
    std::vector<uint8_t> triangle_counts_;
    /// Only for a mesh that deforms.
    std::shared_ptr<const Clusters> clusters_;
};

} // namespace keel

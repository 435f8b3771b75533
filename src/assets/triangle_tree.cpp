#include "assets/triangle_tree.hpp"

#include "math/bounds_tree_plan.hpp"

#include <numeric>

namespace keel {
namespace {

Triangle3 numbered_triangle(const MeshData& data, size_t number) {
    const auto corner = [&](size_t index) { return data.positions[data.indices[number * 3 + index]]; };
    return {corner(0), corner(1), corner(2)};
}

TriangleTree::Pack pack_triangles(const MeshData& data, std::span<const uint32_t> numbers) {
    TriangleTree::Pack pack;
    for (size_t lane = 0; lane < TriangleTree::pack_size; ++lane) {
        const Triangle3 triangle = numbered_triangle(data, numbers[std::min(lane, numbers.size() - 1)]);
        for (int axis = 0; axis < 3; ++axis) {
            pack.corners[0][axis][lane] = triangle.a[axis];
            pack.corners[1][axis][lane] = triangle.b[axis];
            pack.corners[2][axis][lane] = triangle.c[axis];
        }
    }
    return pack;
}

Box box_of_pack(const TriangleTree::Pack& pack) {
    const auto& a = pack.corners[0];
    const auto& b = pack.corners[1];
    const auto& c = pack.corners[2];
    BoundsTree::Branch halves;
    static_assert(TriangleTree::pack_size == 2 * BoundsTree::width);
    for (int axis = 0; axis < 3; ++axis) {
        const auto fold = [&](size_t lane, auto pick) {
            const auto of_triangle = [&](size_t at) { return pick(pick(a[axis][at], b[axis][at]), c[axis][at]); };
            return pick(of_triangle(lane), of_triangle(lane + BoundsTree::width));
        };
        for (size_t lane = 0; lane < BoundsTree::width; ++lane) {
            halves.min[axis][lane] = fold(lane, [](float one, float other) { return one < other ? one : other; });
            halves.max[axis][lane] = fold(lane, [](float one, float other) { return one > other ? one : other; });
        }
    }
    return box_around(halves);
}

} // namespace

TriangleTree::TriangleTree(const MeshData& data) {
    if (data.topology != Topology::Triangles) return;
    std::vector<BoundsTree::Entry> triangles(data.indices.size() / 3);
    for (uint32_t number = 0; number < triangles.size(); ++number) {
        triangles[number] = {BoundsTree::within_range(box_of(numbered_triangle(data, number))), number};
    }
    Clusters clusters = plan_clusters(triangles, pack_size);
    fill_packs(data, clusters);
    if (!data.skinning.empty() || !data.morph_targets.empty()) {
        clusters_ = std::make_shared<const Clusters>(std::move(clusters));
    }
}

TriangleTree::TriangleTree(const TriangleTree& at_rest, const MeshData& posed) : tree_(at_rest.tree_) {
    if (at_rest.clusters_) fill_packs(posed, *at_rest.clusters_);
}

void TriangleTree::fill_packs(const MeshData& data, const Clusters& clusters) {
    std::vector<uint32_t> pack_numbers(clusters.starts.size() - 1);
    std::iota(pack_numbers.begin(), pack_numbers.end(), 0u);
    packs_.resize(pack_numbers.size());
    triangle_counts_.resize(pack_numbers.size());
    tree_.update(pack_numbers, pack_numbers.size(), [&](std::span<BoundsTree::Entry> entries) {
        for (auto& [box, pack, layers] : entries) {
            const std::span numbers(clusters.items.data() + clusters.starts[pack],
                                    clusters.starts[pack + 1] - clusters.starts[pack]);
            packs_[pack] = pack_triangles(data, numbers);
            triangle_counts_[pack] = static_cast<uint8_t>(numbers.size());
            box = BoundsTree::within_range(box_of_pack(packs_[pack]));
            layers = 1;
        }
    });
}

} // namespace keel

#include "math/face_distance.hpp"
#include "math/face_overlap.hpp"
#include "scene/query/argument_checks.hpp"
#include "scene/query/search.hpp"

namespace keel {
namespace {

constexpr const char* overlap_call = "Scene::overlap";

/// Finishes at the first triangle that overlaps a shape, which lies within `region`. It looks from the middle outward.
template <class MayOverlap, class Overlaps>
class OverlapProbe : public Probe {
public:
    OverlapProbe(const precise::Block& region, MayOverlap may_overlap, Overlaps overlaps)
        : region_(region.padded()), may_overlap_(may_overlap), overlaps_(overlaps) {}

    double bound(const precise::Block& block) const override {
        const precise::Point offset = block.center - region_.center;
        return may_overlap_(block) ? glm::dot(offset, offset) : never;
    }
    precise::Block region() const override { return region_; }
    void test(const precise::Face& face, Slot /*slot*/) override {
        if (limit != finished && overlaps_(face)) limit = finished;
    }

private:
    precise::Block region_;
    MayOverlap may_overlap_;
    Overlaps overlaps_;
};

/// `inner` is any point of the shape: one that meets no triangle is wholly inside a mesh or wholly outside it.
std::vector<Node> overlapping_nodes(const Scene& scene, const Query& query, const precise::Point& inner,
                                    Probe&& probe) {
    const SurfaceSearch search(scene, query, overlap_call);
    SceneData& data = search.scene();
    const double open_limit = probe.limit;
    std::vector<Slot> slots;
    search.each(probe, [&](const Surface& surface) {
        search_surface(data, surface, probe);
        const bool meets_triangle = std::exchange(probe.limit, open_limit) == Probe::finished;
        if (meets_triangle || (!surface.ground && mesh_encloses(data, surface.slot, inner))) {
            slots.push_back(surface.slot);
        }
    });
    std::ranges::sort(slots);
    slots.erase(std::unique(slots.begin(), slots.end()), slots.end());

    std::vector<Node> nodes;
    nodes.reserve(slots.size());
    for (const Slot slot : slots) nodes.push_back(data.handle(slot));
    return nodes;
}

} // namespace

std::vector<Node> Scene::overlap(const Sphere& sphere, const Query& query) const {
    check_query_sphere(sphere, overlap_call);
    const precise::Capsule ball{sphere.center, sphere.radius};
    const auto may_overlap = [&](const precise::Block& block) {
        const precise::Point offset = block.offset_to(ball.center);
        return glm::dot(offset, offset) <= ball.radius * ball.radius;
    };
    const auto overlaps = [&](const precise::Face& face) { return precise::gap_between(ball, face).width <= 0; };
    const precise::Block region{ball.center, precise::Point(ball.radius)};
    return overlapping_nodes(*this, query, ball.center, OverlapProbe(region, may_overlap, overlaps));
}

std::vector<Node> Scene::overlap(const Box& box, const Query& query) const {
    // The bounds of a node that has no mesh.
    if (box == Box()) return {};
    check_query_vector(box.min, "the box", overlap_call);
    check_query_vector(box.max, "the box", overlap_call);
    if (box.is_empty()) return {};
    const precise::Block block = precise::Block::of(box);
    const auto overlaps = [&](const auto& other) { return precise::overlaps(block, other); };
    return overlapping_nodes(*this, query, block.center, OverlapProbe(block, overlaps, overlaps));
}

std::vector<Node> Scene::overlap(const ViewCone& cone, const Query& query) const {
    check_query_vector(cone.eye, "the eye", overlap_call);
    check_query_vector(cone.direction, "the direction", overlap_call);
    if (cone.direction == vec3(0)) fail("{}: the cone has no direction", overlap_call);
    check_query_limit(cone.width.degrees(), "the width", overlap_call);
    check_query_limit(cone.range, "the range", overlap_call);
    const precise::Cone shape(cone);
    const auto may_overlap = [&](const precise::Block& block) { return shape.may_overlap(block); };
    const auto overlaps = [&](const precise::Face& face) { return shape.overlaps(face); };
    return overlapping_nodes(*this, query, cone.eye, OverlapProbe(shape.bounds(), may_overlap, overlaps));
}

} // namespace keel

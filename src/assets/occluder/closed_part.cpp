#include "assets/occluder/closed_part.hpp"

#include "assets/occluder/convex_polygon.hpp"

#include <algorithm>
#include <map>

namespace keel {
namespace {

constexpr size_t most_openings = 16;
constexpr size_t most_open_edges = 8192;
constexpr size_t most_neighbours_tried = 32;
/// The share of a part's depth that a limit may take.
constexpr double most_limited_share = 0.5;

/// Open edges that form a loop.
using Opening = std::vector<uint32_t>;

/// As many open edges leave each point as reach it, so a walk along them ends where it began.
std::vector<Opening> openings_of(const WeldedMesh& mesh, const MeshPart& part) {
    std::multimap<uint32_t, uint32_t> leaving;
    for (const uint32_t edge : part.open_edges) leaving.emplace(mesh.corners[edge], edge);
    std::vector<Opening> openings;
    while (!leaving.empty()) {
        Opening& opening = openings.emplace_back();
        for (auto step = leaving.begin(); step != leaving.end(); step = leaving.find(mesh.end_of(opening.back()))) {
            opening.push_back(step->second);
            leaving.erase(step);
        }
    }
    return openings;
}

double lowest_height(const Box& box, const glm::dvec4& plane) {
    const glm::dvec3 normal(plane);
    return height_above(plane,
                        glm::mix(glm::dvec3(box.min), glm::dvec3(box.max), glm::lessThan(normal, glm::dvec3(0))));
}

/// Limits such that a line of sight that reaches the part through the opening has first been inside `solid`.
///
/// One that passes c in the opening on its way to x has come through c + t (c - x), for any t. That is behind a face
/// if (1 + t) height(c) < t height(x). The faces that the opening is behind set t, and the others then limit x.
std::optional<std::vector<glm::dvec4>> limits_within(const Hull& solid, const WeldedMesh& mesh, const Opening& opening,
                                                     const Box& bounds) {
    struct Rim {
        glm::dvec4 plane;
        double height;
    };
    std::vector<Rim> exposed;
    double t = 1;
    for (const Hull::Face& face : solid.faces) {
        const glm::dvec4 plane = glm::dvec4(face.plane) + glm::dvec4(0, 0, 0, solid.slack + 2 * mesh.rounding);
        double height = -std::numeric_limits<double>::infinity();
        for (const uint32_t edge : opening) height = std::max(height, height_above(plane, mesh.point_at(edge)));
        const double drop = height - lowest_height(bounds, plane);
        if (height >= 0) {
            exposed.push_back({plane, height});
        } else if (drop > 0) {
            t = std::min(t, -height / drop);
        }
    }
    std::vector<glm::dvec4> limits;
    for (const auto& [plane, height] : exposed) {
        const double least_height = height + height / t;
        if (!(least_height < most_limited_share * -lowest_height(bounds, -plane))) return std::nullopt;
        limits.push_back(glm::dvec4(0, 0, 0, least_height) - plane);
    }
    return limits;
}

bool seal_opening(ClosedPart& closed, const WeldedMesh& mesh, const Opening& opening,
                  std::span<const Hull> neighbours) {
    for (const Hull& solid : neighbours.first(std::min(neighbours.size(), most_neighbours_tried))) {
        if (!solid.is_closed) continue;
        if (const auto limits = limits_within(solid, mesh, opening, closed.bounds)) {
            closed.limits.insert(closed.limits.end(), limits->begin(), limits->end());
            return true;
        }
    }
    return false;
}

} // namespace

bool lie_on_floor(const WeldedMesh& mesh, std::span<const uint32_t> edges, float floor) {
    return std::ranges::all_of(edges, [&](uint32_t edge) { return mesh.point_at(edge).y <= floor + mesh.rounding; });
}

std::optional<ClosedPart> close_part(const WeldedMesh& mesh, const MeshPart& part, float floor,
                                     std::span<const Hull> neighbours) {
    if (part.open_edges.size() > most_open_edges) return std::nullopt;
    const std::vector<Opening> openings = openings_of(mesh, part);
    if (openings.size() > most_openings) return std::nullopt;

    ClosedPart closed{.bounds = part.bounds};
    for (const Opening& opening : openings) {
        if (lie_on_floor(mesh, opening, floor)) {
            closed.needs_view_from_above = true;
        } else if (!seal_opening(closed, mesh, opening, neighbours)) {
            return std::nullopt;
        }
    }
    const auto point = [&](uint32_t edge) { return mesh.points[mesh.corners[edge]]; };
    closed.triangles.reserve(part.triangles.size() + part.open_edges.size());
    for (const uint32_t triangle : part.triangles) {
        closed.triangles.push_back({point(3 * triangle), point(3 * triangle + 1), point(3 * triangle + 2)});
    }
    for (const Opening& opening : openings) {
        for (size_t i = 2; i < opening.size(); ++i) {
            closed.triangles.push_back({point(opening[0]), point(opening[i]), point(opening[i - 1])});
        }
    }
    return closed;
}

} // namespace keel

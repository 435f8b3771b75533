#include "assets/detail/level_surface.hpp"

#include "assets/detail/median_split.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace keel {
namespace {

constexpr size_t surface_leaf_size = 4;

/// By value, unlike `std::min` and `std::max`, so that they compile without branches.
float lesser(float a, float b) {
    return a < b ? a : b;
}
float greater(float a, float b) {
    return a > b ? a : b;
}

/// All of a point's numbers in a row. Loops over them are what the compiler turns into vector instructions.
using PointNumbers = std::array<float, sizeof(ShadedPoint) / sizeof(float)>;

PointNumbers numbers_of(const ShadedPoint& point) {
    PointNumbers numbers;
    std::memcpy(numbers.data(), &point, sizeof(point));
    return numbers;
}

inline float dot_of_numbers(const PointNumbers& a, const PointNumbers& b) {
    std::array<float, 4> sums;
    for (size_t i = 0; i < sums.size(); ++i) sums[i] = a[i] * b[i] + a[i + 4] * b[i + 4] + a[i + 8] * b[i + 8];
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

/// A triangle ABC and a point P in any number of dimensions, as dot products of AB, AC and AP.
struct TriangleProducts {
    float ab_ab = 0;
    float ab_ac = 0;
    float ac_ac = 0;
    float ab_ap = 0;
    float ac_ap = 0;

    /// The corners' weights at the point nearest P. From Ericson, Real-Time Collision Detection, 5.1.5.
    vec3 nearest_weights() const {
        const auto share = [](float part, float whole) {
            return whole > 0 ? lesser(greater(part / whole, 0), 1) : 0.0f;
        };
        const float ab_bp = ab_ap - ab_ab;
        const float ac_bp = ac_ap - ab_ac;
        const float ab_cp = ab_ap - ab_ac;
        const float ac_cp = ac_ap - ac_ac;
        const vec3 areas(ab_bp * ac_cp - ab_cp * ac_bp, ab_cp * ac_ap - ab_ap * ac_cp, ab_ap * ac_bp - ab_bp * ac_ap);
        if (areas.x > 0 && areas.y > 0 && areas.z > 0) return areas / (areas.x + areas.y + areas.z);

        const float along_ab = share(ab_ap, ab_ab);
        const float along_ac = share(ac_ap, ac_ac);
        const float along_bc = share(ac_bp - ab_bp, ab_ab + ac_ac - 2 * ab_ac);
        const auto remoteness = [this](vec3 w) {
            return w.y * (w.y * ab_ab + 2 * (w.z * ab_ac - ab_ap)) + w.z * (w.z * ac_ac - 2 * ac_ap);
        };
        const vec3 on_ab(1 - along_ab, along_ab, 0);
        const vec3 on_ac(1 - along_ac, 0, along_ac);
        const vec3 on_bc(0, 1 - along_bc, along_bc);
        const float from_ab = remoteness(on_ab);
        const float from_ac = remoteness(on_ac);
        if (remoteness(on_bc) < lesser(from_ab, from_ac)) return on_bc;
        return from_ac < from_ab ? on_ac : on_ab;
    }
};

/// `scales` makes a difference of 1 the most that looks the same.
bool triangle_shows(const ShadedTriangle& triangle, const PointNumbers& point, const PointNumbers& scales) {
    const PointNumbers a = numbers_of(triangle.corners[0]);
    const PointNumbers b = numbers_of(triangle.corners[1]);
    const PointNumbers c = numbers_of(triangle.corners[2]);
    PointNumbers gap;
    for (size_t i = 0; i < gap.size(); ++i) {
        const float least = lesser(lesser(a[i], b[i]), c[i]);
        const float most = greater(greater(a[i], b[i]), c[i]);
        gap[i] = (lesser(greater(point[i], least), most) - point[i]) * scales[i];
    }
    if (dot_of_numbers(gap, gap) > 1) return false;

    PointNumbers ab;
    PointNumbers ac;
    PointNumbers ap;
    for (size_t i = 0; i < gap.size(); ++i) {
        ab[i] = (b[i] - a[i]) * scales[i];
        ac[i] = (c[i] - a[i]) * scales[i];
        ap[i] = (point[i] - a[i]) * scales[i];
    }
    const TriangleProducts products{dot_of_numbers(ab, ab), dot_of_numbers(ab, ac), dot_of_numbers(ac, ac),
                                    dot_of_numbers(ab, ap), dot_of_numbers(ac, ap)};
    const vec3 weights = products.nearest_weights();
    for (size_t i = 0; i < gap.size(); ++i) gap[i] = ab[i] * weights.y + ac[i] * weights.z - ap[i];
    return dot_of_numbers(gap, gap) <= 1;
}

inline float squared_distance_to_box(const Box& box, vec3 point) {
    const auto gap = [](float at, float least, float most) { return lesser(greater(at, least), most) - at; };
    const float x = gap(point.x, box.min.x, box.max.x);
    const float y = gap(point.y, box.min.y, box.max.y);
    const float z = gap(point.z, box.min.z, box.max.z);
    return x * x + y * y + z * z;
}

vec3 unit_or_zero_normal(glm::dvec3 direction) {
    const double length = glm::length(direction);
    return length > 0 ? vec3(direction * (1 / length)) : vec3(0);
}

} // namespace

std::vector<ShadedPoint> shaded_vertices(const MeshData& mesh) {
    std::vector<ShadedPoint> vertices;
    vertices.reserve(mesh.positions.size());
    for (size_t at = 0; at < mesh.positions.size(); ++at) {
        vertices.push_back({.position = mesh.positions[at],
                            .normal = mesh.normals.empty() ? vec3(0) : unit_or_zero_normal(mesh.normals[at]),
                            .uv = mesh.uvs.empty() ? vec2(0) : mesh.uvs[at],
                            .color = mesh.colors.empty() ? vec4(0) : mesh.colors[at].to_vec4()});
    }
    return vertices;
}

ShadedPoint ShadedTriangle::at(vec3 weights) const {
    const auto blend = [&](auto part) {
        const auto first = corners[0].*part;
        return first + (corners[1].*part - first) * weights.y + (corners[2].*part - first) * weights.z;
    };
    return {blend(&ShadedPoint::position), blend(&ShadedPoint::normal), blend(&ShadedPoint::uv),
            blend(&ShadedPoint::color)};
}

vec3 unit_face_normal(vec3 a, vec3 b, vec3 c) {
    return unit_or_zero_normal(glm::cross(glm::dvec3(b) - glm::dvec3(a), glm::dvec3(c) - glm::dvec3(a)));
}

LevelSurface::LevelSurface(const MeshData& mesh, std::span<const ShadedPoint> vertices,
                           std::span<const uint32_t> indices)
    : mesh_(mesh), vertices_(vertices), indices_(indices) {
    const size_t count = indices.size() / 3;
    face_normals_.reserve(count);
    order_.reserve(count);
    for (uint32_t index = 0; index < count; ++index) {
        face_normals_.push_back(unit_face_normal(corner(index, 0), corner(index, 1), corner(index, 2)));
        order_.push_back({bounds_of(index).center(), index});
    }
    boxes_.resize(2 * std::bit_ceil(count / surface_leaf_size + 1));
    build(1, order_);
}

Box LevelSurface::bounds_of(uint32_t triangle) const {
    Box box;
    for (uint32_t which = 0; which < 3; ++which) box.include(corner(triangle, which));
    return box;
}

Box LevelSurface::build(size_t node, std::span<Entry> entries) {
    Box box;
    if (entries.size() <= surface_leaf_size) {
        for (const Entry& entry : entries) box.include(bounds_of(entry.triangle));
        return boxes_[node] = box;
    }
    const size_t half = split_at_median(entries, &Entry::center);
    box = build(2 * node, entries.first(half));
    box.include(build(2 * node + 1, entries.subspan(half)));
    return boxes_[node] = box;
}

template <class Visit>
bool LevelSurface::search(size_t node, std::span<const Entry> entries, Probe& probe, const Visit& visit) const {
    const auto is_in_reach = [&](float squared_distance) { return squared_distance <= probe.reach * probe.reach; };
    if (entries.size() <= surface_leaf_size) {
        --probe.leaves_left;
        return std::ranges::any_of(entries, [&](const Entry& entry) { return visit(entry.triangle); });
    }
    const std::array halves{entries.first(entries.size() / 2), entries.subspan(entries.size() / 2)};
    const std::array gaps{squared_distance_to_box(boxes_[2 * node], probe.point),
                          squared_distance_to_box(boxes_[2 * node + 1], probe.point)};
    const auto search_half = [&](size_t half) {
        return probe.leaves_left > 0 && is_in_reach(gaps[half]) && search(2 * node + half, halves[half], probe, visit);
    };
    const size_t nearer = gaps[1] < gaps[0] ? 1 : 0;
    return search_half(nearer) || search_half(1 - nearer);
}

ShadedTriangle LevelSurface::triangle(uint32_t index) const {
    ShadedTriangle shaded{{vertices_[vertex(index, 0)], vertices_[vertex(index, 1)], vertices_[vertex(index, 2)]}};
    if (mesh_.normals.empty()) {
        for (ShadedPoint& point : shaded.corners) point.normal = face_normals_[index];
    }
    return shaded;
}

bool LevelSurface::shows(const ShadedPoint& point, const Likeness& likeness) {
    const PointNumbers numbers = numbers_of(point);
    const PointNumbers scales = numbers_of(
        {vec3(1 / likeness.distance), vec3(1 / likeness.normal), vec2(1 / likeness.uv), vec4(1 / likeness.color)});
    const auto shows_it = [&](uint32_t index) {
        if (!triangle_shows(triangle(index), numbers, scales) || face_normals_[index] == vec3(0)) return false;
        last_found_ = index;
        return true;
    };
    Probe probe{point.position, likeness.distance};
    return (last_found_ && shows_it(*last_found_)) || search(1, order_, probe, shows_it);
}

std::optional<LevelSurface::Nearest> LevelSurface::nearest(vec3 point, vec3 facing, float reach) const {
    constexpr float cosine_of_roughly = 0.5f;
    Probe probe{point, reach};
    std::optional<uint32_t> best;
    vec3 best_weights(0);
    search(1, order_, probe, [&](uint32_t index) {
        if (face_normals_[index] == vec3(0)) return false;
        const mat3 corners(corner(index, 0) - point, corner(index, 1) - point, corner(index, 2) - point);
        const vec3 ab = (corners[1] - corners[0]) / reach;
        const vec3 ac = (corners[2] - corners[0]) / reach;
        const vec3 ap = -corners[0] / reach;
        const TriangleProducts products{glm::dot(ab, ab), glm::dot(ab, ac), glm::dot(ac, ac), glm::dot(ab, ap),
                                        glm::dot(ac, ap)};
        const vec3 weights = products.nearest_weights();
        const float penalty = glm::dot(face_normals_[index], facing) < cosine_of_roughly ? 2.0f : 1.0f;
        const float distance = glm::length(corners * weights) * penalty;
        if (distance <= probe.reach) {
            probe.reach = distance;
            best = index;
            best_weights = weights;
        }
        return false;
    });
    if (!best) return std::nullopt;
    return Nearest{*best, triangle(*best).at(best_weights)};
}

} // namespace keel

#include "assets/detail/level_surface.hpp"

#include <algorithm>
#include <bit>

namespace keel {
namespace {

constexpr size_t surface_leaf_size = 4;

/// A triangle ABC and a point P in any number of dimensions, as dot products of AB, AC and AP.
struct TriangleProducts {
    float ab_ab = 0;
    float ab_ac = 0;
    float ac_ac = 0;
    float ab_ap = 0;
    float ac_ap = 0;

    /// Takes in more dimensions, measured in `unit`.
    template <class Vector>
    void add(Vector a, Vector b, Vector c, Vector point, float unit) {
        const float scale = 1 / unit;
        const Vector ab = (b - a) * scale;
        const Vector ac = (c - a) * scale;
        const Vector ap = (point - a) * scale;
        ab_ab += glm::dot(ab, ab);
        ab_ac += glm::dot(ab, ac);
        ac_ac += glm::dot(ac, ac);
        ab_ap += glm::dot(ab, ap);
        ac_ap += glm::dot(ac, ap);
    }

    /// The corners' weights at the point nearest P. From Ericson, Real-Time Collision Detection, 5.1.5.
    vec3 nearest_weights() const {
        const auto share = [](float part, float whole) {
            return whole > 0 ? std::clamp(part / whole, 0.0f, 1.0f) : 0.0f;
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
        return std::ranges::min(
            {vec3(1 - along_ab, along_ab, 0), vec3(1 - along_ac, 0, along_ac), vec3(0, 1 - along_bc, along_bc)}, {},
            remoteness);
    }
};

template <class Vector>
float squared_gap(Vector a, Vector b, float unit) {
    const Vector gap = (a - b) * (1 / unit);
    return glm::dot(gap, gap);
}

bool triangle_shows(const ShadedTriangle& triangle, const ShadedPoint& point, const Likeness& likeness) {
    const auto& [a, b, c] = triangle.corners;
    TriangleProducts products;
    products.add(a.position, b.position, c.position, point.position, likeness.distance);
    products.add(a.normal, b.normal, c.normal, point.normal, likeness.normal);
    products.add(a.uv, b.uv, c.uv, point.uv, likeness.uv);
    products.add(a.color, b.color, c.color, point.color, likeness.color);
    const ShadedPoint found = triangle.at(products.nearest_weights());
    const float difference = squared_gap(found.position, point.position, likeness.distance) +
                             squared_gap(found.normal, point.normal, likeness.normal) +
                             squared_gap(found.uv, point.uv, likeness.uv) +
                             squared_gap(found.color, point.color, likeness.color);
    return difference <= 1;
}

float squared_distance_to_box(const Box& box, vec3 point) {
    return squared_gap(glm::clamp(point, box.min, box.max), point, 1);
}

vec3 unit_or_zero_normal(glm::dvec3 direction) {
    const double length = glm::length(direction);
    return length > 0 ? vec3(direction * (1 / length)) : vec3(0);
}

} // namespace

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

LevelSurface::LevelSurface(const MeshData& mesh, std::span<const uint32_t> indices) : mesh_(mesh), indices_(indices) {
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
    Box centers;
    for (const Entry& entry : entries) centers.include(entry.center);
    const vec3 size = centers.size();
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : (size.y >= size.z ? 1 : 2);
    const size_t half = entries.size() / 2;
    std::ranges::nth_element(entries, entries.begin() + static_cast<ptrdiff_t>(half), {},
                             [axis](const Entry& entry) { return entry.center[axis]; });
    box = build(2 * node, entries.first(half));
    box.include(build(2 * node + 1, entries.subspan(half)));
    return boxes_[node] = box;
}

template <class Visit>
bool LevelSurface::search(size_t node, std::span<const Entry> entries, Probe& probe, const Visit& visit) const {
    const auto is_in_reach = [&](float squared_distance) { return squared_distance <= probe.reach * probe.reach; };
    if (entries.size() <= surface_leaf_size) {
        --probe.leaves_left;
        return std::ranges::any_of(entries, [&](const Entry& entry) {
            return is_in_reach(squared_distance_to_box(bounds_of(entry.triangle), probe.point)) &&
                   visit(entry.triangle);
        });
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
    ShadedTriangle shaded;
    for (uint32_t which = 0; which < 3; ++which) {
        const uint32_t at = vertex(index, which);
        shaded.corners[which] = {
            .position = mesh_.positions[at],
            .normal = mesh_.normals.empty() ? face_normals_[index] : unit_or_zero_normal(mesh_.normals[at]),
            .uv = mesh_.uvs.empty() ? vec2(0) : mesh_.uvs[at],
            .color = mesh_.colors.empty() ? vec4(0) : mesh_.colors[at].to_vec4()};
    }
    return shaded;
}

bool LevelSurface::shows(const ShadedPoint& point, const Likeness& likeness) {
    if (last_found_ && triangle_shows(*last_found_, point, likeness)) return true;
    Probe probe{point.position, likeness.distance};
    return search(1, order_, probe, [&](uint32_t index) {
        if (face_normals_[index] == vec3(0)) return false;
        last_found_ = triangle(index);
        return triangle_shows(*last_found_, point, likeness);
    });
}

std::optional<LevelSurface::Nearest> LevelSurface::nearest(vec3 point, vec3 facing, float reach) const {
    constexpr float cosine_of_roughly = 0.5f;
    Probe probe{point, reach};
    std::optional<uint32_t> best;
    vec3 best_weights(0);
    search(1, order_, probe, [&](uint32_t index) {
        if (face_normals_[index] == vec3(0)) return false;
        const mat3 corners(corner(index, 0) - point, corner(index, 1) - point, corner(index, 2) - point);
        TriangleProducts products;
        products.add(corners[0], corners[1], corners[2], vec3(0), reach);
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

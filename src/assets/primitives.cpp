#include <keel/assets/primitives.hpp>

#include "core/fail.hpp"

#include <array>
#include <numbers>
#include <span>

namespace keel {
namespace {

void check_sizes(const char* call, std::initializer_list<float> sizes) {
    for (const float size : sizes) {
        if (!std::isfinite(size) || size < 0) fail("{}: a size must be finite and not negative, but is {}", call, size);
    }
}

void check_segments(const char* call, int segments) {
    constexpr int most_segments = 1024;
    if (segments < 3 || segments > most_segments) {
        fail("{}: segments must be within 3..{}, but is {}", call, most_segments, segments);
    }
}

uint32_t next_index(const MeshData& data) {
    return static_cast<uint32_t>(data.positions.size());
}

void reserve_more(MeshData& data, size_t vertices, size_t indices) {
    const size_t total = data.positions.size() + vertices;
    data.positions.reserve(total);
    data.normals.reserve(total);
    data.uvs.reserve(total);
    data.indices.reserve(data.indices.size() + indices);
}

MeshData with_room_for_faces(size_t faces) {
    MeshData data;
    reserve_more(data, 4 * faces, 6 * faces);
    return data;
}

void add_vertex(MeshData& data, vec3 position, vec3 normal, vec2 uv) {
    data.positions.push_back(position);
    data.normals.push_back(normal);
    data.uvs.push_back(uv);
}

void add_triangle(MeshData& data, uint32_t a, uint32_t b, uint32_t c) {
    for (const uint32_t corner : {a, b, c}) data.indices.push_back(corner);
}

/// One face of a box of `size`. Its texture is upright when `up` is.
void add_face(MeshData& data, vec3 size, vec3 normal, vec3 up) {
    const vec3 right = glm::cross(up, normal);
    const uint32_t first = next_index(data);
    for (const vec2 uv : {vec2(0, 1), vec2(1, 1), vec2(1, 0), vec2(0, 0)}) {
        add_vertex(data, (normal * 0.5f + right * (uv.x - 0.5f) + up * (0.5f - uv.y)) * size, normal, uv);
    }
    for (const uint32_t corner : {0, 1, 2, 0, 2, 3}) data.indices.push_back(first + corner);
}

/// The unit vector `step` of the way round Y. The seam is at -Z, and both of its sides are the same floats.
vec3 around_y(int step, int segments) {
    const double angle = 2 * std::numbers::pi * (step % segments) / segments;
    return {-std::sin(angle), 0, -std::cos(angle)};
}

/// A circle about Y, on the outline of a surface of revolution.
struct Ring {
    float radius;
    float y;
    vec2 normal; ///< Outward, then up.
    float v;
};

/// Joins the rings, given from the top down. A ring of no radius is a tip, with one triangle for each segment.
void add_revolved(MeshData& data, std::span<const Ring> rings, int segments) {
    const uint32_t first = next_index(data);
    const vec3 up(0, 1, 0);
    const uint32_t stride = segments + 1;
    reserve_more(data, rings.size() * stride, (rings.size() - 1) * segments * 6);
    std::vector<vec3> outwards(stride);
    for (int step = 0; step <= segments; ++step) outwards[step] = around_y(step, segments);
    for (const Ring& ring : rings) {
        for (int step = 0; step <= segments; ++step) {
            const vec3 outward = outwards[step];
            const float u = static_cast<float>(step) / static_cast<float>(segments);
            add_vertex(data, outward * ring.radius + up * ring.y, outward * ring.normal.x + up * ring.normal.y,
                       {u, ring.v});
        }
    }
    for (uint32_t row = 0; row + 1 < rings.size(); ++row) {
        for (int step = 0; step < segments; ++step) {
            const uint32_t above = first + row * stride + step;
            const uint32_t below = above + stride;
            if (rings[row + 1].radius > 0) add_triangle(data, above, below, below + 1);
            if (rings[row].radius > 0) add_triangle(data, above, below + 1, above + 1);
        }
    }
}

/// A disc at `y` that faces up if `side` is 1, and down if it is -1.
void add_cap(MeshData& data, float radius, float y, float side, int segments) {
    const uint32_t center = next_index(data);
    const vec3 normal(0, side, 0);
    reserve_more(data, segments + 1, segments * size_t{3});
    add_vertex(data, {0, y, 0}, normal, vec2(0.5f));
    for (int step = 0; step < segments; ++step) {
        const vec3 outward = around_y(side > 0 ? step : segments - step, segments);
        add_vertex(data, outward * radius + vec3(0, y, 0), normal, 0.5f + 0.5f * vec2(outward.x, outward.z * side));
        add_triangle(data, center, center + 1 + step, center + 1 + (step + 1) % segments);
    }
}

Mesh single_face(vec3 size, vec3 normal, vec3 up) {
    MeshData data = with_room_for_faces(1);
    add_face(data, size, normal, up);
    return Mesh(std::move(data));
}

/// In doubles, so that neither tiny nor huge sides lose their direction.
template <glm::length_t Length>
glm::vec<Length, float> unit_or(glm::vec<Length, double> vector, glm::vec<Length, float> fallback) {
    return glm::length(vector) > 0 ? glm::vec<Length, float>(glm::normalize(vector)) : fallback;
}

} // namespace

Mesh box(vec3 size) {
    check_sizes("box", {size.x, size.y, size.z});
    MeshData data = with_room_for_faces(6);
    for (const float side : {1.0f, -1.0f}) {
        add_face(data, size, {side, 0, 0}, {0, 1, 0});
        add_face(data, size, {0, side, 0}, {0, 0, -side});
        add_face(data, size, {0, 0, side}, {0, 1, 0});
    }
    return Mesh(std::move(data));
}

Mesh sphere(float radius, int segments) {
    check_sizes("sphere", {radius});
    check_segments("sphere", segments);
    if (radius == 0) return {};

    const int bands = (segments + 1) / 2;
    std::vector<Ring> rings;
    for (int band = 0; band <= bands; ++band) {
        const double v = static_cast<double>(band) / bands;
        const vec2 normal(band == bands ? 0 : std::sin(v * std::numbers::pi), std::cos(v * std::numbers::pi));
        rings.push_back({radius * normal.x, radius * normal.y, normal, static_cast<float>(v)});
    }
    MeshData data;
    add_revolved(data, rings, segments);
    return Mesh(std::move(data));
}

Mesh cylinder(float radius, float height, int segments) {
    check_sizes("cylinder", {radius, height});
    check_segments("cylinder", segments);
    MeshData data;
    add_revolved(data, std::array{Ring{radius, height / 2, {1, 0}, 0}, Ring{radius, -height / 2, {1, 0}, 1}}, segments);
    add_cap(data, radius, height / 2, 1, segments);
    add_cap(data, radius, -height / 2, -1, segments);
    return Mesh(std::move(data));
}

Mesh cone(float radius, float height, int segments) {
    check_sizes("cone", {radius, height});
    check_segments("cone", segments);
    const vec2 normal = unit_or(glm::dvec2(height, radius), vec2(0, 1));
    MeshData data;
    add_revolved(data, std::array{Ring{0, height / 2, normal, 0}, Ring{radius, -height / 2, normal, 1}}, segments);
    add_cap(data, radius, -height / 2, -1, segments);
    return Mesh(std::move(data));
}

Mesh quad(vec2 size) {
    check_sizes("quad", {size.x, size.y});
    return single_face({size.x, size.y, 0}, {0, 0, 1}, {0, 1, 0});
}

Mesh plane(vec2 size) {
    check_sizes("plane", {size.x, size.y});
    return single_face({size.x, 0, size.y}, {0, 1, 0}, {0, 0, -1});
}

Mesh triangle(vec3 a, vec3 b, vec3 c) {
    if (!is_finite(a) || !is_finite(b) || !is_finite(c)) fail("triangle: a corner is not finite");
    const glm::dvec3 origin(a);
    const vec3 normal = unit_or(glm::cross(glm::dvec3(b) - origin, glm::dvec3(c) - origin), vec3(0, 0, 1));
    return Mesh({.positions = {a, b, c}, .normals = {normal, normal, normal}, .uvs = {{0, 1}, {1, 1}, {0.5f, 0}}});
}

} // namespace keel

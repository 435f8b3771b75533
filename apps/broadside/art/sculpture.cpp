#include "art/sculpture.hpp"

#include <utility>

namespace broadside {

void Sculpture::triangle(vec3 a, vec3 b, vec3 c, Color color) {
    const vec3 normal = glm::cross(b - a, c - a);
    if (glm::length(normal) < 1e-6f) return;
    data_.positions.insert(data_.positions.end(), {a, b, c});
    data_.normals.insert(data_.normals.end(), 3, glm::normalize(normal));
    data_.colors.insert(data_.colors.end(), 3, color);
}

void Sculpture::quad(vec3 a, vec3 b, vec3 c, vec3 d, Color color) {
    triangle(a, b, c, color);
    triangle(a, c, d, color);
}

void Sculpture::fin(vec3 a, vec3 b, vec3 c, Color color) {
    triangle(a, b, c, color);
    triangle(c, b, a, color);
}

void Sculpture::block(vec3 center, vec3 size, Color color) {
    add(box(size), {.position = center}, color);
}

void Sculpture::blob(vec3 center, vec3 radii, Color color, int segments) {
    add(sphere(1, segments), {.position = center, .scale = radii}, color);
}

void Sculpture::tube(const std::vector<Knot>& spine, Color color, int sides) {
    std::vector<vec3> last_ring;
    vec3 up(1, 0, 0);
    for (size_t i = 0; i < spine.size(); ++i) {
        const vec3 along = spine[std::min(i + 1, spine.size() - 1)].center - spine[i == 0 ? 0 : i - 1].center;
        // Each ring starts where the last one did, so that the tube does not twist.
        const quat facing = look_rotation(along, up);
        up = facing * vec3(0, 1, 0);

        std::vector<vec3> ring(sides);
        for (int side = 0; side < sides; ++side) {
            const vec2 outward = heading_to_direction(-share_of_turn(side, sides));
            ring[side] = spine[i].center + facing * vec3(outward, 0) * spine[i].radius;
        }
        for (size_t side = 0; side < last_ring.size(); ++side) {
            const size_t next = (side + 1) % ring.size();
            quad(last_ring[side], last_ring[next], ring[next], ring[side], color);
        }
        last_ring = std::move(ring);
    }
}

void Sculpture::add_reflection(const MeshData& source) {
    const auto corner = [&](size_t index) { return source.positions[index] * vec3(-1, 1, 1); };
    const size_t count = source.positions.size();
    for (size_t i = 0; i < count; i += 3) triangle(corner(i + 2), corner(i + 1), corner(i), source.colors[i]);
}

void Sculpture::mirror() {
    add_reflection(data_);
}

Sculpture Sculpture::reflected() const {
    Sculpture other;
    other.add_reflection(data_);
    return other;
}

Mesh Sculpture::mesh(vec3 origin) const {
    MeshData moved = data_;
    for (vec3& position : moved.positions) position -= origin;
    return Mesh(std::move(moved));
}

void Sculpture::add(const Mesh& shape, const Transform& transform, Color color) {
    const MeshData& source = *shape.data();
    const mat4 matrix = transform.matrix();
    const auto corner = [&](size_t index) { return transform_point(matrix, source.positions[source.indices[index]]); };
    for (size_t i = 0; i < source.indices.size(); i += 3) triangle(corner(i), corner(i + 1), corner(i + 2), color);
}

} // namespace broadside

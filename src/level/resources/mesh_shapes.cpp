#include "level/resources/mesh_shapes.hpp"

#include <keel/assets/primitives.hpp>

#include "level/resources/mesh_bytes.hpp"

#include <fmt/core.h>

namespace keel {
namespace {

/// Those that have as many vertices as the mesh, measured from it.
std::vector<MeshShape> shapes_to_try(const Mesh& mesh) {
    constexpr size_t face_vertices = 4;
    constexpr size_t box_vertices = 6 * face_vertices;
    const MeshData& data = *mesh.data();
    const size_t count = data.positions.size();
    if (count < face_vertices || data.normals.empty() || data.uvs.empty()) return {};

    const vec3 size = mesh.bounds().max - mesh.bounds().min;
    std::vector<MeshShape> shapes;
    if (count == box_vertices) shapes.push_back({"box", size});
    if (count == face_vertices) shapes = {{"quad", size}, {"plane", {size.x, size.z, 0}}};

    // A round one begins with a ring, along which U rises by one segment's share.
    const float share = data.uvs[1].x;
    if (data.uvs[0] != vec2(0) || share > 1 || share * static_cast<float>(count) < 1) return shapes;
    const int segments = static_cast<int>(std::lround(1 / share));
    const size_t ring = segments + 1;
    const float top = std::abs(data.positions[0].y);
    const auto add_round = [&](std::string_view kind, float radius) {
        shapes.push_back({.kind = kind, .radius = std::abs(radius), .height = 2 * top, .segments = segments});
    };
    if (count == ring * (ring / 2 + 1)) add_round("sphere", top);
    if (count == ring * 4) add_round("cylinder", data.positions[ring].z);
    if (count == ring * 3) add_round("cone", data.positions[ring].z);
    return shapes;
}

bool shape_encodes_to(const MeshShape& shape, std::span<const uint8_t> encoded) {
    try {
        const Mesh made = shape.make();
        return made && std::ranges::equal(encode_mesh(*made.data()), encoded);
    } catch (const Error&) {
        return false;
    }
}

} // namespace

void MeshShape::describe(Fields& fields) {
    if (kind == "box") {
        fields(kind, size);
    } else if (kind == "quad" || kind == "plane") {
        vec2 sides(size);
        fields(kind, sides);
        size = vec3(sides, 0);
    } else {
        fields.group(kind, [&] {
            fields("radius", radius);
            if (kind != "sphere") fields("height", height);
            fields("segments", segments);
        });
    }
}

Mesh MeshShape::make() const {
    if (kind == "box") return box(size);
    if (kind == "quad") return quad(vec2(size));
    if (kind == "plane") return plane(vec2(size));
    if (kind == "sphere") return sphere(radius, segments);
    return kind == "cone" ? cone(radius, height, segments) : cylinder(radius, height, segments);
}

std::string MeshShape::name() const {
    if (kind == "box") return fmt::format("box-{:.4g}x{:.4g}x{:.4g}", size.x, size.y, size.z);
    if (kind == "quad" || kind == "plane") return fmt::format("{}-{:.4g}x{:.4g}", kind, size.x, size.y);
    if (kind == "sphere") return fmt::format("sphere-{:.4g}", radius);
    return fmt::format("{}-{:.4g}x{:.4g}", kind, radius, height);
}

std::optional<MeshShape> shape_of_mesh(const Mesh& mesh, std::span<const uint8_t> encoded) {
    for (const MeshShape& shape : shapes_to_try(mesh)) {
        if (shape_encodes_to(shape, encoded)) return shape;
    }
    return std::nullopt;
}

} // namespace keel

#pragma once

#include "gpu/resources.hpp"

#include <string>
#include <vector>

namespace keel::gpu {

struct PipelineResource;

struct VertexAttribute {
    uint32_t location = 0;
    Format format = Format::Float3;
    uint32_t offset = 0;

    auto operator<=>(const VertexAttribute&) const = default;
};

struct VertexStream {
    uint32_t stride = 0;
    bool per_instance = false;
    std::vector<VertexAttribute> attributes{};

    auto operator<=>(const VertexStream&) const = default;
};

/// What the images of a pass are.
struct TargetFormat {
    Format color = Format::None;
    Format depth = Format::None;
    int samples = 1;

    auto operator<=>(const TargetFormat&) const = default;
};

/// `Unused` leaves a gap in the numbers.
enum class Binding { Uniforms, Texture, Unused };
enum class Primitive { Triangles, TriangleStrip, Lines, Points };
enum class Cull { None, Back, Front };
/// Depth is reversed: 1 is nearest.
enum class DepthTest { Off, NearerOrEqual, Equal };
/// `Alpha` and `Additive` take straight alpha.
enum class Blending { Off, Alpha, Additive, Premultiplied };

struct PipelineDescription {
    std::string vertex_shader{};       ///< A file in shaders/, such as "mesh.vert".
    std::string fragment_shader{};     ///< Empty to write only depth.
    std::vector<uint32_t> constants{}; ///< The specialisation constants of both shaders, by `constant_id`.
    std::vector<Binding> bindings{};   ///< Of set 0, by `binding`. Both shaders see them.
    std::vector<VertexStream> streams{};
    Primitive primitive = Primitive::Triangles;
    Cull cull = Cull::Back;
    DepthTest depth_test = DepthTest::NearerOrEqual;
    bool depth_write = true;
    Blending blending = Blending::Off;
    TargetFormat target{};
    /// SPIR-V to use in the place of `fragment_shader`. The pipeline is freed once no one else holds it.
    std::shared_ptr<const std::vector<uint32_t>> fragment_code{};

    void bind(uint32_t binding, Binding kind) {
        if (bindings.size() <= binding) bindings.resize(binding + 1, Binding::Unused);
        bindings[binding] = kind;
    }

    auto operator<=>(const PipelineDescription&) const = default;
};

/// Valid for as long as the device that made it, and its `fragment_code` if it has any.
using Pipeline = const PipelineResource*;

} // namespace keel::gpu

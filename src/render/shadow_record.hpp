#pragma once

#include <keel/visibility/draw_list.hpp>

#include "gpu/resources.hpp"

namespace keel {

/// All that decides the depths in one cascade, so that only the part which would come out differently need be drawn
/// again. It keeps none of the scene alive.
class CascadeRecord {
public:
    /// Of a cascade that holds nothing of use.
    CascadeRecord() = default;
    /// `clip_matrix` is from the eye of the casters' view.
    CascadeRecord(const DrawList& casters, const mat4& clip_matrix);

    /// The texels outside which this cascade equals `before`. Nothing if they are equal all over.
    std::optional<gpu::Rectangle> change_since(const CascadeRecord& before) const;
    /// Takes most of what lies outside `area` out of the list that this was made from.
    void trim(DrawList& casters, gpu::Rectangle area) const;

private:
    struct Shape {
        std::weak_ptr<const MeshData> mesh{};
        Box bounds{};
        /// A texture or shader can change behind an equal material.
        bool has_holes = false;
    };
    struct Ground {
        std::weak_ptr<const Heightfield> field;
        uint64_t revision;
        mat4 world;
    };

    bool has_same_setting(const CascadeRecord& before) const;
    bool is_unchanged(const Instance& now, const CascadeRecord& before, const Instance& then) const;
    Box clip_box(const Box& bounds, const Affine& world) const;
    Box clip_box(const Instance& instance) const { return clip_box(shapes_[instance.look].bounds, instance.world); }
    gpu::Rectangle texels_under(const Box& clip) const;

    mat4 clip_matrix_{0};
    vec3 eye_{0};
    int side_ = 0;
    std::vector<Ground> grounds_;
    /// By look. Only those in use are filled.
    std::vector<Shape> shapes_;
    /// In the order of their slots. Painted ones are numbered after all nodes.
    std::vector<Instance> instances_;
    /// In clip space. These are taken to change in every frame.
    Box deformed_;
};

} // namespace keel

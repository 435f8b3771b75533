#pragma once

#include <keel/assets/model.hpp>

namespace keel {

/// The quarter or half turn about Y that takes a model's front to -Z. It only swaps and negates, so it is exact.
class AxisTurn {
public:
    explicit AxisTurn(Facing front) : front_(front) {}

    vec3 of(vec3 vector) const {
        switch (front_) {
            case Facing::PositiveZ:
                return {-vector.x, vector.y, -vector.z};
            case Facing::PositiveX:
                return {vector.z, vector.y, -vector.x};
            case Facing::NegativeX:
                return {-vector.z, vector.y, vector.x};
            case Facing::NegativeZ:
                break;
        }
        return vector;
    }

    mat4 matrix() const { return mat4(mat3(of(vec3(1, 0, 0)), vec3(0, 1, 0), of(vec3(0, 0, 1)))); }
    quat rotation() const { return glm::quat_cast(matrix()); }
    bool is_none() const { return front_ == Facing::NegativeZ; }

    /// The same pose between turned spaces: `turn * transform * inverse(turn)`.
    Transform of(const Transform& transform) const {
        const quat& turning = transform.rotation;
        return {of(transform.position), quat(turning.w, of(vec3(turning.x, turning.y, turning.z))),
                of_scale(transform.scale)};
    }

    mat4 of(const mat4& transform) const { return matrix() * transform * glm::transpose(matrix()); }

    void apply(MeshData& data) const {
        if (is_none()) return;
        apply(data.positions);
        apply(data.normals);
        for (vec4& tangent : data.tangents) tangent = vec4(of(vec3(tangent)), tangent.w);
        for (MorphTarget& target : data.morph_targets) {
            apply(target.positions);
            apply(target.normals);
        }
    }

    /// The turn is linear in each kind of value, so a spline's tangents turn as its values do.
    void apply(Track& track) const {
        if (is_none() || track.property == Animated::MorphWeights) return;
        const size_t width = track.property == Animated::Rotation ? 4 : 3;
        for (size_t first = 0; first + width <= track.values.size(); first += width) {
            const vec3 value(track.values[first], track.values[first + 1], track.values[first + 2]);
            const vec3 turned = track.property == Animated::Scale ? of_scale(value) : of(value);
            for (int axis = 0; axis < 3; ++axis) track.values[first + axis] = turned[axis];
        }
    }

private:
    vec3 of_scale(vec3 scale) const {
        const bool swaps_axes = front_ == Facing::PositiveX || front_ == Facing::NegativeX;
        return swaps_axes ? vec3(scale.z, scale.y, scale.x) : scale;
    }

    void apply(std::vector<vec3>& vectors) const {
        for (vec3& vector : vectors) vector = of(vector);
    }

    Facing front_;
};

} // namespace keel

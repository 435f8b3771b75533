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

    /// The same pose between turned spaces: `turn * transform * inverse(turn)`.
    Transform of(const Transform& transform) const {
        const quat& rotation = transform.rotation;
        const vec3& scale = transform.scale;
        const bool swaps_axes = front_ == Facing::PositiveX || front_ == Facing::NegativeX;
        return {of(transform.position), quat(rotation.w, of(vec3(rotation.x, rotation.y, rotation.z))),
                swaps_axes ? vec3(scale.z, scale.y, scale.x) : scale};
    }

    void apply(MeshData& data) const {
        if (front_ == Facing::NegativeZ) return;
        for (vec3& position : data.positions) position = of(position);
        for (vec3& normal : data.normals) normal = of(normal);
    }

private:
    Facing front_;
};

} // namespace keel

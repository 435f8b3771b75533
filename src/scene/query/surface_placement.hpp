#pragma once

#include "math/precise_shapes.hpp"

#include <keel/math/transform.hpp>

namespace keel {

/// Takes triangles and boxes into the world, where distances are true under any shear or scale.
class SurfacePlacement {
public:
    explicit SurfacePlacement(const Affine& world)
        : linear_(mat3(world.matrix())),
          spread_(magnitudes_of(linear_)),
          origin_(world.position()),
          determinant_(glm::determinant(linear_)) {}

    precise::Point point(const precise::Point& local) const { return linear_ * local + origin_; }
    /// Not finite if the node has been scaled flat.
    precise::Point to_local(const precise::Point& world) const { return glm::inverse(linear_) * (world - origin_); }

    precise::Block block(const precise::Block& local) const {
        return precise::Block{point(local.center), spread_ * local.half}.padded();
    }

    /// A block that holds all that is placed in `world`. It is endless if the node is too flat to tell.
    precise::Block local_block(const precise::Block& world) const {
        constexpr double least_share_of_volume = 1e-6;
        constexpr double rounding = 1e-7;
        const precise::Point sides = precise::Point(1) * spread_;
        if (std::abs(determinant_) <= least_share_of_volume * sides.x * sides.y * sides.z) {
            return {precise::Point(0), precise::Point(precise::endless)};
        }
        const glm::dmat3 inverse = glm::inverse(linear_);
        const precise::Point offset = world.center - origin_;
        const precise::Point half = world.half + glm::dot(world.half + glm::abs(offset), precise::Point(rounding));
        return {inverse * offset, magnitudes_of(inverse) * half};
    }

    /// Its front stays the one that is drawn.
    precise::Face face(const precise::Point& a, const precise::Point& b, const precise::Point& c) const {
        const bool is_mirrored = determinant_ < 0;
        return {point(a), point(is_mirrored ? c : b), point(is_mirrored ? b : c)};
    }

private:
    static glm::dmat3 magnitudes_of(const glm::dmat3& matrix) {
        return {glm::abs(matrix[0]), glm::abs(matrix[1]), glm::abs(matrix[2])};
    }

    glm::dmat3 linear_;
    glm::dmat3 spread_;
    precise::Point origin_;
    double determinant_;
};

} // namespace keel

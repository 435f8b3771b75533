#pragma once

#include <keel/gameplay/camera.hpp>

namespace keel {

/// A tremble that depends only on the time since it began.
class Shake {
public:
    /// Throws for impossible options.
    void start(const ShakeOptions& options);
    void advance(float dt);
    /// A camera's world matrix, thrown as it is `blend` of the way from the last tick to this one.
    mat4 applied_to(const mat4& camera, const Lens& lens, float blend) const;

private:
    float strength_left() const;

    ShakeOptions options_{.strength = 0};
    float age_ = 0;
    double swings_ = 0; ///< Runs on when a shake renews another, so that one renewed each tick still swings.
    vec2 last_throw_{0};
    vec2 throw_{0};
};

} // namespace keel

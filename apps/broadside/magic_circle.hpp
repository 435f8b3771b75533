#pragma once

#include "compass.hpp"

#include <keel/scene/scene.hpp>

namespace broadside {

/// The cursor: a slowly turning circle of runes that lies on the ground, or floats where the ground is under water.
class MagicCircle {
public:
    explicit MagicCircle(Scene& scene);

    /// Moves it to where the unit `ray` meets land or sea. For a ray into the sky, that is far out beneath it.
    void update(const Ray& ray, float dt);

    vec3 position() const { return node_.world_position(); }

private:
    Node node_;
};

} // namespace broadside

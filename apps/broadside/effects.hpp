#pragma once

#include "world.hpp"

namespace broadside {

/// Plays one of the `Sounds` from a node, loud enough to carry over water.
void sound_from(Node source, Sound Sounds::* sound, float volume = 1);

/// Fire, sparks and smoke, about `size` metres across.
void explode(Scene& scene, vec3 position, float size);
void splash(Scene& scene, vec3 position, float size);
void muzzle_flash(Scene& scene, vec3 position, vec3 direction);
void sparkle(Scene& scene, vec3 position, Color color);

/// Digs and scorches every terrain there.
void dig_crater(Scene& scene, vec3 position);

} // namespace broadside

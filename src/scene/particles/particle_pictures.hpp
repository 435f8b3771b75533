#pragma once

#include <keel/scene/emitter.hpp>

namespace keel {

/// Nearly white, for an emitter to colour, and clear at its edges.
Texture particle_picture(ParticleShape shape);

} // namespace keel

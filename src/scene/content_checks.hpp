#pragma once

#include <keel/assets/material.hpp>
#include <keel/scene/decal.hpp>
#include <keel/scene/environment.hpp>
#include <keel/scene/light.hpp>

namespace keel {

// Each throws for a value that cannot be drawn. Those that users change in place are checked again for every frame.

void check_content(const Material& material);
void check_content(const DirectionalLight& light);
void check_content(const PointLight& light);
void check_content(const SpotLight& light);
void check_content(const Decal& decal);
void check_content(const Environment& environment);

} // namespace keel

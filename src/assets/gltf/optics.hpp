#pragma once

#include "assets/gltf/document.hpp"

namespace keel::gltf {

/// One of KHR_lights_punctual's, in Keel's units, at no node yet.
ModelLight read_light(const Json& light);

Lens read_lens(const Json& camera);

} // namespace keel::gltf

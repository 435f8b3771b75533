#pragma once

// Keel reads files and decodes images itself.
#define TINYGLTF_NO_FS
#define TINYGLTF_NO_EXTERNAL_IMAGE
#define TINYGLTF_NO_STB_IMAGE
#define TINYGLTF_NO_STB_IMAGE_WRITE
#define TINYGLTF_USE_CPP14
// Renamed, so that a game can link a copy of its own, built with other options.
#define tinygltf keel_tinygltf
#include <tiny_gltf.h>

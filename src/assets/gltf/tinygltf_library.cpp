// tinygltf's writer uses this without including it when TINYGLTF_NO_FS is set.
#include <fstream>

#define TINYGLTF_IMPLEMENTATION
#include "assets/gltf/tinygltf.hpp"

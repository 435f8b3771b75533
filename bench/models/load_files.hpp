#pragma once

#include <filesystem>

namespace bench {

/// A .glb of a million triangles: 16 patches of bumpy ground with normals and UVs, each under a node of its own.
void write_triangles_file(const std::filesystem::path& path, unsigned seed);

/// A .glb of 50,000 named and posed nodes in a random tree, each showing one of 16 small meshes.
void write_nodes_file(const std::filesystem::path& path, unsigned seed);

} // namespace bench

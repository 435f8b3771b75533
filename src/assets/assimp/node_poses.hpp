#pragma once

#include "assets/assimp/read_scene.hpp"

namespace keel::assimp {

/// Works out the local matrices of a file's nodes, which for FBX are not quite as Assimp gives them.
class NodePoses {
public:
    struct Posed {
        const aiNode* node;
        mat4 matrix;
    };

    explicit NodePoses(const Source& source);

    /// The node itself, or the one that it and other helpers stand in front of.
    Posed resolve(const aiNode& node) const;

private:
    const Source& source_;
    std::set<std::string, std::less<>> animated_;
};

} // namespace keel::assimp

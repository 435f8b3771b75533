#pragma once

#include "terrain/workload.hpp"

namespace bench {

/// How OGRE divides a map. Each is in samples along a side.
struct OgreLayout {
    int page;
    int smallest_batch;
    int largest_batch;
};

/// OGRE on its OpenGL 3 render system. There can be one at a time, and it must outlive its grounds.
class OgreEngine {
public:
    /// Throws if there is no display with OpenGL.
    OgreEngine();
    ~OgreEngine();

    std::unique_ptr<GroundDrawing> make_ground(const OgreLayout& layout);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace bench

#pragma once

#include "visibility/occlusion/occlusion_culler.hpp"
#include "visibility/occlusion/pacing.hpp"

namespace keel {

struct CullMemory::State {
    OcclusionCuller occlusion;
    Pacing pacing{16};
    SlotSorter found;
    size_t last_drawn = 0;
};

} // namespace keel

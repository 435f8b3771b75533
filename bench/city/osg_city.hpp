#pragma once

#include <keel/assets/image.hpp>

#include "city/osg_graphs.hpp"

#include <memory>

namespace bench {

/// The city in OpenSceneGraph, in each of several layouts. It needs an X display.
class OsgCity {
public:
    OsgCity(const CityWorkload& workload, const std::vector<OsgCityLayout>& layouts);
    ~OsgCity();

    /// Chooses what `draw` shows. Occlusion queries answer for earlier frames, so after a jump cut their picture is
    /// wrong; this draws the frames that put it right, and `draw` then costs what it would with a still camera.
    void prepare(size_t layout, const keel::View& view);
    /// Culls, draws, and waits for the GPU.
    void draw();
    keel::Image picture() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace bench

#pragma once

#include <keel/inspector/inspector.hpp>

namespace keel {

/// What the last frames took.
class FramePanel {
public:
    /// Once a frame.
    void record(const InspectorFrame& frame);
    void draw(Panel& panel, const Scene& scene, const InspectorFrame& frame) const;

private:
    double mean_seconds_ = 0;
    /// Every pass so far, so that the rows below them keep their places.
    std::vector<PassStats> mean_passes_;
};

} // namespace keel

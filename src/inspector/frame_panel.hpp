#pragma once

#include <keel/inspector/inspector.hpp>

namespace keel {

/// What the last frames took.
class FramePanel {
public:
    /// Once a frame.
    void record(double seconds);
    void draw(Panel& panel, const Scene& scene, const InspectorFrame& frame) const;

private:
    double mean_seconds_ = 0;
};

} // namespace keel

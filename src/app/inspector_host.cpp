#include "app/inspector_host.hpp"

#include "app/app_state.hpp"

namespace keel {

const PaintList* InspectorHost::draw(Scene& scene, Camera camera, Screen& screen) {
    if (!is_shown()) return nullptr;
    // A headless run has drawn no frame before this one, and so would have no statistics to show.
    if (!screen.window() && camera) screen.draw(scene, camera, 1);
    const FrameReport& report = screen.report();
    // A time would make each headless screenshot differ from the last.
    const double seconds = screen.window() ? report.seconds : 0;
    return Inspector::draw(scene, {camera, screen.size(), report, seconds, report.device, &screen.culling()});
}

Inspector& App::inspector() {
    return state_->inspector;
}

} // namespace keel

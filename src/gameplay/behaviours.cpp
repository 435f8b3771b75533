#include <keel/gameplay/behaviours.hpp>

#include "scene/scene_data.hpp"

namespace keel {

void update_behaviours(Scene& scene, float dt) {
    using Stage = detail::Attachment::Stage;
    SceneData& data = scene.data();
    data.attachments.each_behaviour([&](Slot slot, detail::Attachment& behaviour) {
        const Node self = data.handle(slot);
        if (behaviour.stage == Stage::Waiting) {
            behaviour.stage = Stage::Running;
            behaviour.start(self);
        }
        // Starting may have ended it.
        if (behaviour.stage == Stage::Running) behaviour.update(self, dt);
    });
}

void draw_behaviours(Scene& scene, float blend) {
    SceneData& data = scene.data();
    data.attachments.each_behaviour([&](Slot slot, detail::Attachment& behaviour) {
        const bool running = behaviour.stage == detail::Attachment::Stage::Running;
        if (running && !data.appearances[slot].hidden) behaviour.draw(data.handle(slot), blend);
    });
}

} // namespace keel

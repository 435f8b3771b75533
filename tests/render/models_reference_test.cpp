#include <keel/assets/model.hpp>
#include <keel/render/renderer.hpp>
#include <keel/scene/scene.hpp>

#include "support/reference_data.hpp"
#include "support/rendering.hpp"

namespace keel::test {
namespace {

class ReferenceModelPictures : public ReferenceTest {};

// Any message from the validation layer ends the program.
TEST_F(ReferenceModelPictures, EachShowsAndPassesValidation) {
    Renderer renderer;
    for (const Row& row : read_table("models/expected.tsv")) {
        SCOPED_TRACE(row.text("path"));
        const Model model = load_model(reference_folder() / "models" / path_from_utf8(row.text("path")));
        const Box bounds = model.bounds();
        const float size = glm::length(bounds.size());
        const auto draws_from = [&](vec3 side) {
            const View view = View::looking_at(bounds.center() + side * size, bounds.center(), {64, 64},
                                               {.near_plane = size / 100, .far_plane = size * 10});
            Scene scene;
            const Node top = scene.add(model);
            const Image shown = renderer.render(scene, view, {.detail_error = 0});
            top.set_visible(false);
            return shown != renderer.render(scene, view);
        };
        // A sheet shows from one side only.
        const vec3 front(-0.4f, 0.5f, -0.8f);
        EXPECT_TRUE(draws_from(front) || draws_from(-front));
    }
}

} // namespace
} // namespace keel::test

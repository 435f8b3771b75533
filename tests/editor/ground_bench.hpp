#pragma once

#include <keel/core/files.hpp>
#include <keel/terrain/terrain.hpp>

#include "editor/asset_list.hpp"
#include "editor/edits.hpp"
#include "editor/tool.hpp"
#include "inspector/gui_input.hpp"
#include "inspector/panel_rows.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

namespace keel::test {

/// A document, seen from the south in a scene view that does not start at the window's corner, with no window.
struct GroundBench {
    Node add_flat_ground(int samples = 129) {
        return document.scene.add(Terrain(ivec2(samples), std::vector<float>(static_cast<size_t>(samples) * samples)));
    }

    void tick(Tool& tool, float seconds = 0) {
        input.begin_tick();
        const ToolContext context{document, scene_view, input, snapping, true, seconds};
        tool.update(context);
        if (shows_cursor) tool.draw(context);
    }
    void point_at(vec3 point) { input.move_mouse_to(*scene_view.pixel_of(point)); }
    void press_at(Tool& tool, vec3 point) {
        point_at(point);
        input.set_held(MouseButton::Left, true);
        tick(tool);
    }
    void release(Tool& tool) {
        input.set_held(MouseButton::Left, false);
        tick(tool);
    }
    void click_at(Tool& tool, vec3 point) {
        point_at(point);
        input.tap(MouseButton::Left);
        tick(tool);
    }
    /// For a second, at an even speed on the screen.
    void drag(Tool& tool, vec3 from, vec3 to, int frames = 10) {
        press_at(tool, from);
        for (int frame = 1; frame <= frames; ++frame) {
            const float share = static_cast<float>(frame) / static_cast<float>(frames);
            input.move_mouse_to(glm::mix(*scene_view.pixel_of(from), *scene_view.pixel_of(to), share));
            tick(tool, 1.0f / static_cast<float>(frames));
        }
        release(tool);
    }

    float height_at(float x, float z) const { return *document.scene.ground_height(x, z); }

    Document document;
    SceneView scene_view{View::looking_at({0, 120, 70}, vec3(0), {600, 400}), Rect::at({100, 40}, {600, 400})};
    Input input;
    Snapping snapping;
    bool shows_cursor = false;
};

/// One ImGui window at the top left of a 1280 x 720 picture.
struct GroundPane {
    /// Draws it until all events have been taken, and returns where its rows end.
    float draw(FunctionRef<void(Panel&)> rows) {
        const Gui::Use use(gui);
        float bottom = 0;
        for (bool again = true; again;) {
            again = events.feed_pass();
            gui.begin_pass({1280, 720}, 0.01f);
            ImGui::SetNextWindowPos({0, 0});
            ImGui::SetNextWindowSize({size.x, size.y});
            ImGui::Begin("pane", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
            Panel::Rows state{gui};
            Panel panel(state);
            rows(panel);
            bottom = ImGui::GetItemRectMax().y;
            ImGui::End();
            ImGui::Render();
        }
        return bottom;
    }
    void point_at(vec2 pixel) { events.push(MouseMoveEvent{.position = pixel}); }
    void button(bool down, MouseButton which = MouseButton::Left) { events.push(MouseButtonEvent{which, down}); }
    void click(vec2 pixel, MouseButton which = MouseButton::Left) {
        point_at(pixel);
        button(true, which);
        button(false, which);
    }

    Gui gui;
    GuiInput events;
    vec2 size{340, 500};
};

inline void run_job_at_once(const Job& job) {
    job.work([](float) {});
    job.finish();
}

inline std::vector<float> samples_of(Node ground) {
    const Terrain& terrain = ground.get<Terrain>();
    std::vector<float> heights;
    for (int row = 0; row < terrain.samples().y; ++row) {
        for (int column = 0; column < terrain.samples().x; ++column) heights.push_back(terrain.sample(column, row));
    }
    return heights;
}

/// A triangle 2 m wide that reaches from 1 m below its origin to `top`.
inline void write_post_model(const std::filesystem::path& file, int top = 3) {
    std::filesystem::create_directories(file.parent_path());
    write_file(file, "v -1 -1 0\nv 1 -1 0\nv 0 " + std::to_string(top) + " 0\nf 1 2 3\n");
}

} // namespace keel::test

#include "commands.hpp"
#include "help_bar.hpp"
#include "input_file.hpp"
#include "tours.hpp"

#include <keel/core/error.hpp>
#include <keel/core/files.hpp>
#include <keel/core/log.hpp>
#include <keel/level/level_info.hpp>
#include <keel/scene/painter.hpp>

#include <algorithm>
#include <iterator>

namespace keel::cli {
namespace {

Exhibit load_for_viewing(const std::filesystem::path& file, const TerrainOptions& options) {
    Exhibit exhibit = load_exhibit(file, options);
    // A file that is no level is refused before there is a window.
    if (!exhibit.level.empty()) read_level_info(exhibit.level);
    if (!exhibit.model.clips.empty()) make_room_for_clip(exhibit, 0);
    return exhibit;
}

class Viewer {
public:
    Viewer(App& app, const TerrainOptions& terrain) : app_(app), own_camera_(app.camera()), terrain_(terrain) {}

    /// In place of the last one. If it throws, that one stays.
    void show(const Exhibit& exhibit, const std::optional<std::string>& camera = {}) {
        const Staged staged = stage(app_.scene(), exhibit, {.size = app_.size()});
        app_.set_camera(camera ? take_camera(staged, exhibit.name, *camera) : own_camera_);
        if (shown_) shown_.destroy();
        shown_ = staged.top;
        if (exhibit.terrain) app_.scene().environment().fog_distance = glm::length(staged.bounds.size()) * 2;
        help_bar_ = {};
        tour_.reset();
        if (!camera) tour_ = staged.is_outdoors ? begin_flight(app_, staged.bounds) : begin_orbit(app_, staged);
        app_.camera().teleport();
    }

    void update() {
        if (app_.input().pressed(Key::Escape)) app_.quit();
        open_one_of(app_.input().dropped_files());
        std::vector<std::string> hints{"Drop a file to open it", "H: hide this", "Esc: quit"};
        if (tour_) std::ranges::move(tour_->update(), std::back_inserter(hints));
        if (app_.input().pressed(Key::H)) shows_help_ = !shows_help_;
        if (!shows_help_) hints.clear();
        help_bar_.draw(app_, hints);
        if (!error_.empty()) draw_error();
    }

private:
    /// A model is often dragged along with its textures, which could be taken for heightmaps.
    void open_one_of(const std::vector<std::string>& dropped) {
        if (dropped.empty()) return;
        std::filesystem::path file = path_from_utf8(dropped.front());
        for (const std::string& name : dropped) {
            if (!has_model_extension(file) && has_model_extension(path_from_utf8(name))) file = path_from_utf8(name);
        }
        try {
            show(load_for_viewing(file, is_heightmap_file(file) ? terrain_ : TerrainOptions()));
            app_.set_title(to_utf8(file.filename()));
            error_.clear();
        } catch (const Error& error) {
            error_ = error.what();
            log_warning(error_);
        }
    }

    void draw_error() const {
        constexpr Color backing{0.35f, 0.01f, 0.01f, 0.9f};
        constexpr vec2 margin(12);
        constexpr vec2 padding(10, 6);
        const vec2 room = vec2(app_.size()) - 2.0f * margin;
        const TextStyle style{.wrap_width = std::max(room.x - 2 * padding.x, 1.0f)};
        const vec2 size = app_.hud().measure(error_, style) + 2.0f * padding;
        const vec2 corner = margin + vec2(0, room.y - size.y);
        app_.hud().rect({corner, corner + size}, {.color = backing, .corner_radius = 6});
        app_.hud().text(error_, corner + padding, style);
    }

    App& app_;
    Camera own_camera_;
    const TerrainOptions& terrain_;
    Node shown_;
    std::unique_ptr<Tour> tour_;
    std::string error_;
    HelpBar help_bar_;
    bool shows_help_ = true;
};

} // namespace

void run_view(const ViewRequest& request) {
    for (const std::filesystem::path& output : request.outputs) check_output(output, request.file);
    const Exhibit exhibit = load_for_viewing(request.file, request.terrain);
    const std::vector<const char*> arguments = request.argv();
    App app(static_cast<int>(arguments.size()), arguments.data(), {.title = to_utf8(request.file.filename())});
    // Such a run draws one picture, and making a model's simpler levels takes longer than drawing it whole.
    if (app.is_headless() && exhibit.level.empty()) app.culling().detail_error = 0;

    Viewer viewer(app, request.terrain);
    viewer.show(exhibit, request.camera);
    app.run([&](float) { viewer.update(); });
}

} // namespace keel::cli

#include "content/areas.hpp"
#include "content/samples.hpp"

#include <keel/app/app.hpp>

namespace sweep::content {
namespace {

std::shared_ptr<App> headless_app(ivec2 size, size_t boxes, unsigned seed) {
    const std::array arguments{"keel-sweep", "--headless"};
    auto app = std::make_shared<App>(2, arguments.data(), AppOptions{.size = size});
    Random random(seed);
    scatter_boxes(app->scene(), boxes, random);
    app->camera().set_world_position({0, 40, 70}).look_at(vec3(0));
    return app;
}

Job start_to_first_frame(const Workload& work) {
    return {[work] {
        const auto app = headless_app(frame_size, work.size, work.seed);
        app->screenshot();
        require(app->frame_stats().triangles > 0, "the first frame shows the scene");
    }};
}

Job idle_tick(const Workload& work) {
    const auto app = headless_app(frame_size, work.size, work.seed);
    return {[app] {
        const int64_t before = app->ticks();
        app->run([&](float) { app->quit(); });
        require(app->ticks() == before + 1, "one tick passes");
    }};
}

Job take_screenshot(const Workload& work) {
    const auto app = headless_app(ivec2(square_side(work.size)), 100, work.seed);
    app->screenshot();
    return {[app] { require(app->screenshot().size() == app->size(), "the picture has the app's size"); }};
}

Job save_picture(const Image& picture, const std::filesystem::path& path) {
    return {[picture, path] {
        save_png(picture, path);
        require(file_size(path) > 0, "the file is written");
    }};
}

Job save_screenshot(const Workload& work) {
    const auto app = headless_app(ivec2(square_side(work.size)), 1000, work.seed);
    return save_picture(app->screenshot(), work.folder / "shot.png");
}

Job save_photograph(const Workload& work) {
    return save_picture(mottled_image(work.size, work.seed), work.folder / "photo.png");
}

} // namespace

void add_app(Features& features) {
    constexpr size_t frame_pixels = size_t{frame_size.x} * frame_size.y;
    features.push_back({"library/app/start", 1000, "boxes", Patience::Wait, start_to_first_frame});
    features.push_back({"library/app/idle_tick", 10'000, "boxes", Patience::Frame, idle_tick});
    features.push_back({"library/app/screenshot", frame_pixels, "pixels", Patience::Click, take_screenshot});
    features.push_back({"library/app/save_png_frame", frame_pixels, "pixels", Patience::Wait, save_screenshot});
    features.push_back({"library/app/save_png_photo", frame_pixels, "pixels", Patience::Wait, save_photograph});
}

} // namespace sweep::content

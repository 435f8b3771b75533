#include "content/areas.hpp"
#include "content/sample_files.hpp"

#include <keel/assets/font.hpp>
#include <keel/core/files.hpp>
#include <keel/gameplay/asset_cache.hpp>
#include <keel/glsl/load_shader.hpp>

#include <fmt/core.h>

namespace sweep::content {
namespace {

Job load_exported(const Model& model, const std::filesystem::path& path) {
    write_model_file(model, path);
    return {[path, triangles = model.triangle_count()] {
        require(load_model(path).triangle_count() == triangles, "every triangle is loaded");
    }};
}

void add_model_format(Features& features, const std::string& format) {
    const auto one_mesh = [format](const Workload& work) {
        return load_exported(rock_pile(1, work.size, work.seed), work.folder / ("rock." + format));
    };
    const auto many_parts = [format](const Workload& work) {
        return load_exported(rock_pile(work.size, 36, work.seed), work.folder / ("pile." + format));
    };
    features.push_back({"library/assets/load_model_" + format, 20'000, "triangles", Patience::Wait, one_mesh});
    features.push_back({"library/assets/load_parts_" + format, 200, "parts", Patience::Wait, many_parts});
}

void add_texture_format(Features& features, const std::string& format) {
    const auto make = [format](const Workload& work) -> Job {
        const std::filesystem::path path = work.folder / ("wall." + format);
        write_image_file(mottled_image(work.size, work.seed), path);
        return {[path, side = square_side(work.size)] {
            require(load_texture(path).image()->width() == side, "the picture is loaded");
        }};
    };
    features.push_back({"library/assets/load_texture_" + format, 1 << 20, "pixels", Patience::Wait, make});
}

std::vector<std::filesystem::path> icon_files(const Workload& work) {
    std::vector<std::filesystem::path> paths{work.folder / "icon.png"};
    save_png(mottled_image(size_t{64} * 64, work.seed), paths[0]);
    while (paths.size() < work.size) {
        paths.push_back(work.folder / fmt::format("icon{}.png", paths.size()));
        copy_file(paths.front(), paths.back());
    }
    return paths;
}

void ask_for_icons(AssetCache& cache, const std::vector<std::filesystem::path>& paths) {
    for (const std::filesystem::path& path : paths) cache.texture(path);
    cache.publish(cache.requested_count());
    require(cache.ready_count() == paths.size(), "each file is loaded once");
}

Job fill_cache(const Workload& work) {
    return {[paths = icon_files(work)] {
        AssetCache cache;
        ask_for_icons(cache, paths);
    }};
}

Job ask_cache_again(const Workload& work) {
    const auto cache = std::make_shared<AssetCache>();
    const std::vector<std::filesystem::path> paths = icon_files(work);
    ask_for_icons(*cache, paths);
    return {[cache, paths] { ask_for_icons(*cache, paths); }};
}

Job load_fonts(const Workload& work) {
    return {[work] {
        for (size_t loaded = 0; loaded < work.size; ++loaded) {
            require(measure_text("Hello", {.font = load_font(KEEL_SWEEP_FONT)}).x > 0, "the font has glyphs");
        }
    }};
}

Job wrap_long_text(const Workload& work) {
    Random random(work.seed);
    std::string text;
    for (size_t word = 0; word < work.size; ++word)
        text += random.pick({"the ", "island ", "broadside ", "바다 ", "대포 "});
    return {[text] { require(measure_text(text, {.wrap_width = 400}).y > default_text_pixels, "the text wraps"); }};
}

Job load_shaders(const Workload& work) {
    const std::filesystem::path path = work.folder / "stripes.glsl";
    write_file(path, "uniform float width = 2;\nvoid surface(inout Surface s) { s.color *= sin(s.uv.x / width); }\n");
    return {[path, work] {
        for (size_t loaded = 0; loaded < work.size; ++loaded) require(bool(load_shader(path)), "it compiles");
    }};
}

} // namespace

void add_asset_files(Features& features) {
    for (const char* format : {"glb", "gltf", "obj", "fbx", "x"}) add_model_format(features, format);
    for (const char* format : {"png", "jpg", "bmp", "tga"}) add_texture_format(features, format);
    features.push_back({"library/assets/cache_fill", 200, "files", Patience::Wait, fill_cache});
    features.push_back({"library/assets/cache_ask_again", 200, "files", Patience::Frame, ask_cache_again});
    features.push_back({"library/assets/load_font", 3, "fonts", Patience::Wait, load_fonts});
    features.push_back({"library/assets/measure_text", 1000, "words", Patience::Click, wrap_long_text});
    features.push_back({"library/assets/load_shader", 5, "shaders", Patience::Wait, load_shaders});
}

} // namespace sweep::content

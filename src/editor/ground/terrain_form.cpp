#include "editor/ground/terrain_form.hpp"

#include <keel/core/files.hpp>
#include <keel/core/to_text.hpp>

#include "editor/ground/ground_rows.hpp"
#include "editor/ground/terrain_recipe.hpp"
#include "inspector/theme.hpp"

#include <bit>

namespace keel {
namespace {

constexpr NumberOptions form_cell_range{.step = 0.02f, .min = 0.01f, .max = 10'000};
constexpr NumberOptions form_height_range{.step = 0.5f, .min = 0.1f, .max = 100'000};
constexpr NumberOptions form_level_range{.step = 0.1f, .min = -100'000, .max = 100'000};

void choose_terrain_size(Panel& panel, int& samples) {
    constexpr int fewest_cells = 64;
    int index = std::countr_zero(static_cast<unsigned>((samples - 1) / fewest_cells));
    panel.choice(
        "Samples", index,
        {"65 x 65", "129 x 129", "257 x 257", "513 x 513", "1025 x 1025", "2049 x 2049", "4097 x 4097", "8193 x 8193"});
    samples = (fewest_cells << index) + 1;
}

/// File managers copy a path with quotes round it.
std::string_view without_quotes(std::string_view text) {
    constexpr std::string_view padding = " \t\"";
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

bool is_raw_heightmap(const std::filesystem::path& file) {
    return is_heightmap_file(file) && lowercase_extension(file).starts_with(".r");
}

} // namespace

struct TerrainForm::State {
    TerrainRecipe made{.cell_size = 1, .height = 40};
    TerrainRecipe imported{.source = TerrainSource::Heightmap};
    TerrainSource source = TerrainSource::Hills;
    std::string typed_file;
    HeightEncoding encoding = HeightEncoding::Grey;
    bool is_square = true;
    ivec2 raw_size{513};
    std::string complaint;

    void draw_source();
    void draw_made(Panel& panel);
    void draw_file(Panel& panel, const AssetList& assets);
    void draw_file_options(Panel& panel);
    std::string fault_of_file() const;
};

void TerrainForm::State::draw_source() {
    if (!toggle_grid(source, {"Flat", "Hills", "Islands", "Heightmap"}, 4)) return;
    complaint.clear();
    if (source == TerrainSource::Heightmap) return;
    made.source = source;
    made.has_sea = source == TerrainSource::Islands;
}

void TerrainForm::State::draw_made(Panel& panel) {
    choose_terrain_size(panel, made.samples);
    panel.number("Cell size (m)", *made.cell_size, form_cell_range);
    const float side = static_cast<float>(made.samples - 1) * *made.cell_size;
    panel.text("Covers", to_text(side, " x ", side, " m"));
    if (source == TerrainSource::Flat) return;
    panel.number("Height (m)", *made.height, form_height_range);
    int seed = static_cast<int>(made.seed);
    panel.number("Seed", seed, {.step = 0.1f, .min = 0});
    made.seed = static_cast<uint32_t>(seed);
}

void TerrainForm::State::draw_file(Panel& panel, const AssetList& assets) {
    const std::string before = typed_file;
    const auto picked = choose_picture(panel, "In the folder", &assets, true, {"Choose a file"}, typed_file);
    if (picked && picked->file) typed_file = picked->file->label();
    panel.text_field("Path", typed_file);
    if (typed_file != before) complaint.clear();
    imported.file = assets.folder() / path_from_utf8(without_quotes(typed_file));
}

void TerrainForm::State::draw_file_options(Panel& panel) {
    imported.file_options = {};
    if (is_raw_heightmap(imported.file)) {
        panel.checkbox("Square", is_square);
        if (!is_square) {
            const NumberOptions sides{.step = 1, .min = 2, .max = max_terrain_side};
            panel.number("Columns", raw_size.x, sides);
            panel.number("Rows", raw_size.y, sides);
            imported.file_options.raw_size = raw_size;
        }
    } else if (lowercase_extension(imported.file) != ".hgt") {
        panel.choice("Encoding", encoding, {"Grey or elevation", "Terrain-RGB", "Terrarium"});
        imported.file_options.encoding = encoding;
    }
    automatic_number(panel, "Cell size (m)", imported.cell_size, 1, form_cell_range);
    automatic_number(panel, "Height (m)", imported.height, 100, form_height_range);
}

std::string TerrainForm::State::fault_of_file() const {
    const std::string_view name = without_quotes(typed_file);
    std::error_code ignored;
    if (name.empty()) return "Choose a heightmap, or type its path.";
    if (!std::filesystem::is_regular_file(imported.file, ignored)) return to_text(name, ": there is no such file");
    if (!is_heightmap_file(imported.file)) return to_text(name, ": is not a heightmap (", heightmap_extensions, ")");
    return {};
}

TerrainForm::TerrainForm() : state_(std::make_unique<State>()) {}
TerrainForm::~TerrainForm() = default;

bool TerrainForm::draw(Panel& panel, Document& document, AssetList& assets, const StartJob& start_job) {
    State& state = *state_;
    state.draw_source();
    const bool imports = state.source == TerrainSource::Heightmap;
    if (imports) {
        state.draw_file(panel, assets);
        state.draw_file_options(panel);
    } else {
        state.draw_made(panel);
    }
    TerrainRecipe& recipe = imports ? state.imported : state.made;
    panel.checkbox("Sea", recipe.has_sea);
    if (recipe.has_sea) automatic_number(panel, "Sea level (m)", recipe.sea_level, 0, form_level_range);
    if (!state.complaint.empty()) colored_text(panel, state.complaint, inspector_error_color);

    if (!main_button(imports ? "Import" : "Create")) return false;
    state.complaint = imports ? state.fault_of_file() : "";
    if (!state.complaint.empty()) return false;
    start_job(terrain_job(document, recipe));
    return true;
}

} // namespace keel

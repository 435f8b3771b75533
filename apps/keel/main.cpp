#include "commands.hpp"
#include "input_file.hpp"
#include "option_values.hpp"

#include <keel/core/error.hpp>
#include <keel/core/files.hpp>

#include <fmt/core.h>
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <cstdio>

namespace keel::cli {
namespace {

constexpr int bad_input_status = 1;
constexpr int bad_usage_status = 2;

using TakeText = std::function<void(const std::string&)>;

CLI::Option* add_option(CLI::App& command, const char* name, const char* value, const char* help,
                        const TakeText& take) {
    return command.add_option_function<std::string>(name, take, help)->type_name(value);
}

template <class Path>
CLI::Option* add_path(CLI::App& command, const char* name, const char* value, const char* help, Path& path) {
    return add_option(command, name, value, help, [name, &path](const std::string& text) {
        if (text.empty()) throw UsageError(std::string(name) + ": the name is empty");
        path = path_from_utf8(text);
    });
}

std::string file_help() {
    return fmt::format("A model ({}), a heightmap ({}) or a level (.json)", model_extensions, heightmap_extensions);
}

void add_file(CLI::App& command, std::filesystem::path& file) {
    add_path(command, "FILE", "", file_help().c_str(), file)->required();
}

CLI::Option* add_camera_option(CLI::App& command, std::optional<std::string>& camera) {
    return add_option(command, "--camera", "NAME", "Look through one of the file's own cameras",
                      [&](const std::string& text) { camera = text; });
}

/// An option whose value is one of two words.
template <class Choice, class Target>
void add_choice(CLI::App& command, const char* name, const char* help, Target& target,
                const std::pair<std::string, Choice>& first, const std::pair<std::string, Choice>& second) {
    add_option(command, name, (first.first + "|" + second.first).c_str(), help, [=, &target](const std::string& text) {
        if (text != first.first && text != second.first) {
            throw UsageError(fmt::format("{}: \"{}\" is not {} or {}", name, text, first.first, second.first));
        }
        target = text == first.first ? first.second : second.second;
    });
}

void add_heightmap_options(CLI::App& command, HeightmapOptions& options) {
    add_choice<HeightEncoding>(command, "--encoding", "How a colour picture holds elevation", options.encoding,
                               {"terrain-rgb", HeightEncoding::TerrainRgb}, {"terrarium", HeightEncoding::Terrarium});
    add_option(command, "--raw-size", "WxH", "A RAW file's samples (default: the square that its length makes)",
               [&](const std::string& text) { options.raw_size = parse_size("--raw-size", text, max_terrain_side); });
    add_choice<ByteOrder>(command, "--byte-order", "Of a RAW file (default: little)", options.byte_order,
                          {"little", ByteOrder::Little}, {"big", ByteOrder::Big});
}

void add_info_command(CLI::App& program, InfoRequest& request) {
    CLI::App& command = *program.add_subcommand("info", "Describe a model, a heightmap or a level");
    add_file(command, request.file);
    add_heightmap_options(command, request.heightmap);
    command.add_flag("--json", request.json, "Print one JSON object");
    command.callback([&] { run_info(request); });
}

void add_shot_options(CLI::App& command, Shot& shot) {
    add_option(command, "--size", "WxH", "Pixels (default 1280x720)",
               [&](const std::string& text) { shot.size = parse_size("--size", text, max_image_side); });
    add_option(command, "--eye", "X,Y,Z", "Where the camera is (default: where the whole file shows)",
               [&](const std::string& text) { shot.eye = parse_point("--eye", text); });
    add_option(command, "--target", "X,Y,Z", "What it looks at (default: the centre)",
               [&](const std::string& text) { shot.target = parse_point("--target", text); });
    add_option(command, "--fov", "DEGREES", "The vertical field of view (default 40)",
               [&](const std::string& text) { shot.fov = degrees(parse_number("--fov", text, 0.01f, 179.9f)); });
}

void add_terrain_options(CLI::App& command, TerrainOptions& terrain) {
    add_option(command, "--height", "METRES", "A heightmap's rise (default: true metres, or 1/8 of its longer side)",
               [&](const std::string& text) { terrain.height = parse_number("--height", text, 0, 1e6f); });
    add_option(command, "--cell-size", "METRES", "The distance between a heightmap's samples (default: the file's own)",
               [&](const std::string& text) { terrain.cell_size = parse_number("--cell-size", text, 1e-3f, 1e5f); });
    add_heightmap_options(command, terrain.file);
}

void add_render_command(CLI::App& program, RenderRequest& request) {
    CLI::App& command =
        *program.add_subcommand("render", "Draw a model, a heightmap or a level to a PNG, with no display");
    add_file(command, request.file);
    add_path(command, "-o,--output", "OUT.png", "The picture to write", request.output)
        ->required()
        ->check([](const std::string& file) -> std::string {
            const std::string extension = keel::lowercase_extension(keel::path_from_utf8(file));
            return extension.empty() || extension == ".png"
                       ? ""
                       : "the picture is a PNG, so its name cannot end in " + extension;
        });
    add_shot_options(command, request.shot);
    add_camera_option(command, request.camera)->excludes("--eye", "--target", "--fov");
    add_option(command, "--time", "SECONDS", "The moment of the clip to draw (default: the rest pose)",
               [&](const std::string& text) { request.time = parse_number("--time", text, 0, 1e9f); });
    add_option(command, "--clip", "NAME", "The clip for --time, by name or number (default: the first)",
               [&](const std::string& text) { request.clip = text; });
    add_terrain_options(command, request.terrain);
    command.add_flag_callback("--no-culling", [&] { request.culling = false; }, "Draw what is out of sight too");
    add_option(command, "--detail-error", "PIXELS", "How far a simpler mesh may stray (default 0: whole meshes)",
               [&](const std::string& text) { request.detail_error = parse_number("--detail-error", text, 0, 1e4f); });
    add_path(command, "--stats", "FILE.json", "Write what was culled and drawn", request.stats);
    command.callback([&] { run_render(request); });
}

/// `App` reads these itself. They are declared here so that their values are not taken for the file.
void add_app_options(CLI::App& command, ViewRequest& request, bool can_replay) {
    std::vector<std::string>& arguments = request.app_arguments;
    const auto pass_on = [&](const char* name, const char* value, const char* help) {
        return add_option(command, name, value, help, [name, &arguments](const std::string& text) {
            arguments.insert(arguments.end(), {name, text});
        });
    };
    const auto note_output = [&](const std::string& text) { request.outputs.push_back(path_from_utf8(text)); };
    command.add_flag_callback("--headless", [&] { arguments.emplace_back("--headless"); }, "Open no window");
    pass_on("--frames", "N", "Stop after this many frames");
    pass_on("--size", "WxH", "Of the window");
    pass_on("--screenshot", "FILE", "Save the last frame as a PNG")->each(note_output);
    if (!can_replay) return;
    pass_on("--record", "FILE", "Save the run's input")->each(note_output);
    pass_on("--replay", "FILE", "Repeat a recorded run");
}

void add_view_command(CLI::App& program, ViewRequest& request) {
    CLI::App& command = *program.add_subcommand("view", "Look around a model, a heightmap or a level, in a window");
    add_file(command, request.file);
    add_camera_option(command, request.camera);
    add_terrain_options(command, request.terrain);
    add_app_options(command, request, true);
    command.callback([&] { run_view(request); });
}

std::string check_level_name(const std::string& file) {
    return has_level_extension(keel::path_from_utf8(file)) ? "" : "a level's name must end in .json";
}

void add_edit_command(CLI::App& program, ViewRequest& request) {
    CLI::App& command = *program.add_subcommand("edit", "Open a level in the editor, or start a new one");
    add_path(command, "LEVEL", "", "A .json file, which need not exist yet", request.file)
        ->required()
        ->check(check_level_name);
    add_app_options(command, request, false);
    command.callback([&] { run_edit(request); });
}

void add_import_command(CLI::App& program, ImportRequest& request) {
    CLI::App& command = *program.add_subcommand("import", "Make a level from models, heightmaps or other levels");
    const auto take_files = [&](const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            if (name.empty()) throw UsageError("FILE: the name is empty");
            request.files.push_back(path_from_utf8(name));
        }
    };
    command.add_option_function<std::vector<std::string>>("FILE", take_files, file_help())->type_name("")->required();
    add_path(command, "-o,--output", "LEVEL", "The level to write; one that is there is kept as LEVEL.bak",
             request.output)
        ->required()
        ->check(check_level_name);
    add_terrain_options(command, request.terrain);
    command.add_flag("--keep-places", request.keep_places, "Move nothing, even where things overlap");
    command.callback([&] { run_import(request); });
}

void add_new_command(CLI::App& program, std::filesystem::path& folder) {
    CLI::App& command = *program.add_subcommand("new", "Start a game: write a small CMake project");
    add_path(command, "DIR", "", "The project's folder, which names its program", folder)->required();
    command.callback([&] { run_new(folder); });
}

int report(std::string message, int status) {
    std::ranges::replace(message, '\n', ' ');
    std::fprintf(stderr, "keel: %s\n", message.c_str());
    return status;
}

int run(int argc, char** argv) {
    InfoRequest info;
    RenderRequest render;
    ViewRequest view;
    ViewRequest edit;
    ImportRequest importing;
    std::filesystem::path project;
    CLI::App program("Keel's command line", "keel");
    program.set_version_flag("--version", "keel " KEEL_VERSION);
    program.require_subcommand(0, 1);
    add_new_command(program, project);
    add_info_command(program, info);
    add_render_command(program, render);
    add_view_command(program, view);
    add_edit_command(program, edit);
    add_import_command(program, importing);

    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return program.exit(request);
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    if (program.get_subcommands().empty())
        throw UsageError("a command is needed: new, info, render, view, edit or import");
    if (std::fflush(stdout) != 0) throw Error("standard output: cannot be written");
    return 0;
}

} // namespace
} // namespace keel::cli

int main(int argc, char** argv) {
    using namespace keel::cli;
    try {
        return run(argc, argv);
    } catch (const UsageError& error) {
        return report(std::string(error.what()) + " (see keel --help)", bad_usage_status);
    } catch (const std::bad_alloc&) {
        return report("out of memory", bad_input_status);
    } catch (const std::exception& error) {
        return report(error.what(), bad_input_status);
    }
}

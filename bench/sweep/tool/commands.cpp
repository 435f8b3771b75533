// The real programs, from their start to their exit.
#include "content/samples.hpp"
#include "tool/made_files.hpp"
#include "tool/tool_features.hpp"

#include <keel/core/files.hpp>

#include <fmt/core.h>

#include <cstdlib>

namespace sweep::tool {
namespace {

/// Runs it in the workload's folder. It must leave a file `result` in the folder "out", where "text" is what it prints.
Job program_job(const Workload& workload, const char* program, const std::string& arguments, const char* result) {
    const std::filesystem::path out = workload.folder / "out";
    const std::string line =
        fmt::format(R"(cd "{}" && "{}" {} > out/text)", keel::to_utf8(workload.folder), program, arguments);
    return {.step =
                [=] {
                    require(std::system(line.c_str()) == 0, "the program succeeds");
                    require(std::filesystem::file_size(out / result) > 0, "the program writes its result");
                },
            .prepare =
                [out] {
                    std::filesystem::remove_all(out);
                    std::filesystem::create_directory(out);
                }};
}

/// A kind of file. `write` returns the one that it made.
struct CommandInput {
    const char* name;
    size_t usual;
    const char* unit;
    std::filesystem::path (*write)(const Workload&);
};

template <size_t Joints>
std::filesystem::path write_command_model(const Workload& workload) {
    std::filesystem::path file = workload.folder / "post.glb";
    write_post(file, workload.size, workload.seed, Joints);
    return file;
}

void add_commands_on_files(Features& features) {
    const CommandInput model{"model", usual_triangles, "triangles", write_command_model<0>};
    const CommandInput skinned{"clip", usual_triangles / 5, "triangles", write_command_model<60>};
    const CommandInput heightmap{"heightmap", usual_samples, "samples", write_hills};
    const CommandInput level{"level", usual_things, "things", [](const Workload& load) { return write_forest(load); }};
    const CommandInput crowd{"crowd", 100, "monsters", [](const Workload& load) { return write_forest(load, 1); }};
    const auto add = [&](const char* command, const char* options, const char* result,
                         std::initializer_list<CommandInput> inputs) {
        for (const CommandInput& input : inputs) {
            const auto make = [=](const Workload& workload) {
                const std::string file = keel::to_utf8(input.write(workload).filename());
                return program_job(workload, KEEL_PROGRAM, fmt::format("{} {} {}", command, file, options), result);
            };
            const std::string name = fmt::format("command/{}-{}", command, input.name);
            features.push_back({name, input.usual, input.unit, Patience::Wait, make});
        }
    };
    const char* const first_frame = "--headless --frames 1 --screenshot out/frame.png";
    add("info", "--json", "text", {model, heightmap, level, crowd});
    add("import", "-o out/level.json", "level.json", {model, heightmap, level});
    add("render", "-o out/frame.png", "frame.png", {model, heightmap, level});
    add("render", "-o out/frame.png --time 0.5", "frame.png", {skinned});
    add("view", first_frame, "frame.png", {model, heightmap, level});
    add("edit", first_frame, "frame.png", {level});
}

Job import_many_models(const Workload& workload) {
    std::string arguments = "import -o out/level.json";
    for (size_t index = 0; index < workload.size; ++index) {
        const std::string name = fmt::format("{}.glb", index);
        write_post(workload.folder / name, 2000, workload.seed);
        arguments += ' ' + name;
    }
    return program_job(workload, KEEL_PROGRAM, arguments, "level.json");
}

/// For a command that takes nothing with a size.
Job repeated_command(const Workload& workload, const char* arguments, const char* result) {
    return {[job = program_job(workload, KEEL_PROGRAM, arguments, result), runs = workload.size] {
        for (size_t run = 0; run < runs; ++run) {
            job.prepare();
            job.step();
        }
    }};
}

Job start_broadside(const Workload& workload) {
    const int unit = content::square_side(workload.size / (size_t{16} * 9));
    const std::string size = fmt::format("--size {}x{}", 16 * unit, 9 * unit);
    return program_job(workload, BROADSIDE_PROGRAM, size + " --headless --frames 1 --screenshot out/frame.png",
                       "frame.png");
}

} // namespace

void add_command_features(Features& features) {
    add_commands_on_files(features);
    const auto help = [](const Workload& workload) { return repeated_command(workload, "--help", "text"); };
    const auto start = [](const Workload& workload) { return repeated_command(workload, "new out/a", "a/main.cpp"); };
    features.push_back({"command/import-many", 30, "models", Patience::Wait, import_many_models});
    features.push_back({"command/help", 1, "run", Patience::Wait, help});
    features.push_back({"command/new", 1, "run", Patience::Wait, start});
    features.push_back({"command/broadside-first-frame", size_t{640} * 360, "pixels", Patience::Wait, start_broadside});
}

} // namespace sweep::tool

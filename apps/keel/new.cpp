#include "commands.hpp"
#include "project_name.hpp"

#include <keel/core/error.hpp>
#include <keel/core/files.hpp>
#include <keel/platform/program_folder.hpp>

#include <fmt/core.h>

#include <array>
#include <map>

namespace keel::cli {
namespace {

struct StarterFile {
    std::string_view name;
    std::string_view text;
};

#include "starter_files.inc"

constexpr const char* move_to_bin =
    "# CMake has its own use for that name in the build folder. The prefix keeps it out of Ninja's targets too.\n"
    "set_target_properties(game PROPERTIES RUNTIME_OUTPUT_DIRECTORY bin PREFIX ../bin/)\n";

using Blanks = std::map<std::string_view, std::string>;

/// Replaces each @KEY@, in one pass, so that a value is never read as a key.
std::string fill_blanks(std::string_view text, const Blanks& blanks) {
    std::string filled;
    for (size_t start = text.find('@'); start != std::string_view::npos; start = text.find('@')) {
        const size_t end = text.find('@', start + 1);
        filled.append(text.substr(0, start)).append(blanks.at(text.substr(start + 1, end - start - 1)));
        text.remove_prefix(end + 1);
    }
    return filled.append(text);
}

/// A link that leads nowhere counts.
bool is_occupied(const std::filesystem::path& path) {
    std::error_code unreadable;
    return exists(std::filesystem::symlink_status(path, unreadable));
}

/// Adds each folder that it makes to `made`, outermost first.
void make_folders(const std::filesystem::path& folder, std::vector<std::filesystem::path>& made) {
    std::error_code error;
    if (is_directory(folder, error)) return;
    if (is_occupied(folder)) throw Error(to_utf8(folder) + ": is not a folder");
    if (folder.has_relative_path()) make_folders(folder.parent_path(), made);
    create_directory(folder, error);
    if (error) throw Error(fmt::format("{}: cannot be made: {}", to_utf8(folder), error.message()));
    made.push_back(folder);
}

void write_starter(const std::filesystem::path& folder, const Blanks& blanks) {
    for (const StarterFile& file : starter_files) {
        if (is_occupied(folder / file.name)) {
            throw Error(to_utf8(folder / file.name) + ": is there already, so nothing was written");
        }
    }
    std::vector<std::filesystem::path> made;
    try {
        for (const StarterFile& file : starter_files) {
            const std::filesystem::path path = folder / file.name;
            make_folders(path.parent_path(), made);
            write_file(path, fill_blanks(file.text, blanks));
            made.push_back(path);
        }
    } catch (...) {
        std::error_code ignored;
        for (; !made.empty(); made.pop_back()) remove(made.back(), ignored);
        throw;
    }
}

void print_next_steps(const std::filesystem::path& folder, const std::string& program) {
    std::string prefix = shell_word(to_utf8(program_folder().parent_path()));
    fmt::print("Made {}. Next:\n\n", to_utf8(folder));
    if (!is_occupied(program_folder().parent_path() / "include/keel/keel.hpp")) {
        fmt::print("  cmake --install {} --prefix ~/.local    # this keel is not an installed one\n", prefix);
        prefix = "\"$HOME/.local\"";
    }
    fmt::print(
        "  cd {}\n"
        "  cmake -S . -B build -DCMAKE_PREFIX_PATH={}\n"
        "  cmake --build build\n"
        "  {}\n\n"
        "With --edit, it opens its level in the editor.\n",
        shell_word(to_utf8(folder)), prefix, program);
}

} // namespace

void run_new(const std::filesystem::path& given) {
    std::error_code error;
    std::filesystem::path folder = weakly_canonical(absolute(given), error);
    if (error) throw Error(fmt::format("{}: {}", to_utf8(given), error.message()));
    if (!folder.has_filename()) folder = folder.parent_path();

    // What would need escaping in a string of CMake's or C++'s is refused here.
    const std::string name = project_name(folder);
    const bool is_taken = is_taken_in_build_folder(name);
    const std::string program = shell_word((is_taken ? "build/bin/" : "build/") + name);
    write_starter(folder, {{"NAME", name}, {"MOVE_TO_BIN", is_taken ? move_to_bin : ""}, {"PROGRAM", program}});
    print_next_steps(folder, program);
}

} // namespace keel::cli

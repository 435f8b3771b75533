#include "project_name.hpp"

#include <keel/core/error.hpp>
#include <keel/core/files.hpp>
#include <keel/core/log.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <optional>

namespace keel::cli {
namespace {

/// Some file systems ignore case.
bool is_one_of(std::string name, std::initializer_list<std::string_view> lowercase_names) {
    for (char& letter : name) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return std::ranges::find(lowercase_names, name) != lowercase_names.end();
}

/// What CMake or Make would take for their own syntax in a folder's name.
std::optional<std::string> unbuildable_part(const std::string& name) {
    if (std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; })) return "a control character";
    if (const size_t at = name.find_first_of("\"#%:;<>\\|"); at != std::string::npos) return name.substr(at, 1);
    if (name.find_first_of("({", name.find('$')) != std::string::npos) return "a bracket after $";
    if (std::ranges::count(name, '[') != std::ranges::count(name, ']')) return "a lone square bracket";
    if (name.ends_with(' ')) return "a final space";
    return std::nullopt;
}

} // namespace

std::string project_name(const std::filesystem::path& folder) {
    std::string name = to_utf8(folder.filename());
    if (name.empty()) throw Error(to_utf8(folder) + ": has no name to give the program");
    if (const std::optional<std::string> part = unbuildable_part(name)) {
        throw Error(fmt::format("{}: CMake cannot build in a folder with {} in its name", name, *part));
    }
    if (is_one_of(name, {"assets", "lib", "licenses"})) {
        throw Error(name + ": the program would have the name of a folder that lies beside it");
    }
    for (const std::filesystem::path& parent : folder.parent_path().relative_path()) {
        if (const std::optional<std::string> part = unbuildable_part(to_utf8(parent))) {
            log_warning(
                fmt::format("{}: CMake may not build under a folder with {} in its name", to_utf8(parent), *part));
        }
    }
    return name;
}

bool is_taken_in_build_folder(const std::string& name) {
    return name.starts_with('.') || name == "keel-bundle-game" ||
           is_one_of(name, {"all", "build.ninja", "bundle", "clean", "cmake_install.cmake", "cmakecache.txt",
                            "cmakefiles", "edit_cache", "gnumakefile", "help", "install", "makefile", "rebuild_cache"});
}

std::string shell_word(const std::string& text) {
    const auto is_plain = [](unsigned char letter) {
        constexpr std::string_view plain_marks = "+-./_";
        return letter > 127 || std::isalnum(letter) != 0 ||
               plain_marks.find(static_cast<char>(letter)) != std::string_view::npos;
    };
    if (std::ranges::all_of(text, is_plain)) return text;
    std::string word = "'";
    for (const char letter : text) word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return word + "'";
}

} // namespace keel::cli

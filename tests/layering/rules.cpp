#include "rules.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <optional>
#include <sstream>

namespace keel::test {
namespace {

namespace fs = std::filesystem;

struct Module {
    std::string_view name;
    int floor;
};

/// A module includes only modules on lower floors.
constexpr auto modules = std::to_array<Module>({
    {"core", 1},
    {"math", 2},
    {"input", 2},
    {"gpu", 2},
    {"platform", 3},
    {"assets", 3},
    {"glsl", 4},
    {"terrain", 4},
    {"scene", 5},
    {"visibility", 6},
    {"gameplay", 6},
    {"render", 7},
    {"level", 7},
    {"inspector", 8},
    {"app", 9},
    {"editor", 10},
});

std::optional<int> floor_of(std::string_view name) {
    for (const Module& known : modules) {
        if (known.name == name) return known.floor;
    }
    return std::nullopt;
}

/// The nth name in a path, or nothing past its end.
std::string part_of(const fs::path& path, int index) {
    if (index >= std::distance(path.begin(), path.end())) return {};
    return std::next(path.begin(), index)->generic_string();
}

/// The module that a path from the project's root lies in, if any.
std::string module_of(const fs::path& file) {
    if (part_of(file, 0) == "src") return part_of(file.parent_path(), 1);
    if (part_of(file, 0) == "include") return part_of(file.parent_path(), 2);
    return {};
}

std::string text_of(const fs::path& file) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return text.str();
}

std::vector<std::string> includes_in(const fs::path& file) {
    std::vector<std::string> names;
    std::istringstream lines(text_of(file));
    for (std::string line; std::getline(lines, line);) {
        std::erase_if(line, [](char letter) { return letter == ' ' || letter == '\t'; });
        if (!line.starts_with("#include<") && !line.starts_with("#include\"")) continue;
        const size_t start = line.find_first_of("<\"") + 1;
        names.push_back(line.substr(start, line.find_first_of(">\"", start) - start));
    }
    return names;
}

class Project {
public:
    explicit Project(fs::path root) : root_(std::move(root)) {}

    /// The rule that `file` breaks by including `name`. Empty if there is none.
    std::string_view broken_rule(const fs::path& file, const std::string& name) const {
        const std::optional<fs::path> target = resolve(file, name);
        return target ? broken_by_own_header(file, *target) : broken_by_outside_header(file, name);
    }

private:
    std::optional<fs::path> resolve(const fs::path& file, const std::string& name) const {
        for (const fs::path& folder : {file.parent_path(), fs::path("include"), fs::path("src")}) {
            if (fs::is_regular_file(root_ / folder / name)) return (folder / name).lexically_normal();
        }
        return std::nullopt;
    }

    bool is_in_sim(const std::string& module) const {
        return text_of(root_ / "src" / module / "CMakeLists.txt").find("keel_add_module(keel_sim)") !=
               std::string::npos;
    }

    std::string_view broken_by_own_header(const fs::path& file, const fs::path& target) const {
        const std::string area = part_of(file, 0);
        const bool is_public = part_of(target, 0) == "include";
        if (area == "apps" || area == "examples") {
            return is_public || part_of(target, 0) == area ? "" : "programs use only public headers";
        }
        if (area == "include" && !is_public) return "public headers include no private ones";

        const std::string from = module_of(file);
        const std::string to = module_of(target);
        if (file == "include/keel/keel.hpp" || from == to || part_of(target, 0) == "shaders") return {};
        if (!floor_of(to) || floor_of(to) >= floor_of(from)) return "a module includes only modules on lower floors";
        if (is_in_sim(from) && !is_in_sim(to)) return "keel::sim includes nothing of keel::keel";
        return {};
    }

    static std::string_view broken_by_outside_header(const fs::path& file, const std::string& name) {
        const bool is_standard = name.find_first_of("./") == std::string::npos;
        if (part_of(file, 0) == "include" && !is_standard && !name.starts_with("glm/")) {
            return "public headers expose only GLM and the standard library";
        }
        if (name.starts_with("vulkan") && module_of(file) != "gpu") return "only gpu includes Vulkan";
        if (name.starts_with("SDL") && module_of(file) != "platform") return "only platform includes SDL";
        return {};
    }

    fs::path root_;
};

std::vector<fs::path> sources_under(const fs::path& root) {
    std::vector<fs::path> files;
    for (const char* area : {"include", "src", "apps", "examples"}) {
        if (!fs::exists(root / area)) continue;
        for (const fs::path& file : fs::recursive_directory_iterator(root / area)) {
            if (file.extension() == ".cpp" || file.extension() == ".hpp" || file.extension() == ".h") {
                files.push_back(file.lexically_relative(root));
            }
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

} // namespace

LayeringReport check_layering(const fs::path& root) {
    const Project project(root);
    LayeringReport report;
    for (const fs::path& file : sources_under(root)) {
        if (const std::string module = module_of(file); !module.empty() && !floor_of(module)) {
            report.faults.push_back(file.generic_string() + ": its module has no floor");
            continue;
        }
        for (const std::string& name : includes_in(root / file)) {
            ++report.includes_checked;
            const std::string_view rule = project.broken_rule(file, name);
            if (rule.empty()) continue;
            report.faults.push_back(file.generic_string().append(" includes ").append(name).append(": ").append(rule));
        }
    }
    return report;
}

} // namespace keel::test

#include "rules.hpp"

#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

#include <fstream>

namespace keel::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

TEST(Layering, TheProjectKeepsEveryRule) {
    const LayeringReport report = check_layering(KEEL_SOURCE_DIR);
    EXPECT_GT(report.includes_checked, 100U);
    EXPECT_THAT(report.faults, IsEmpty());
}

/// The faults of a small sound project, once `file` is added to it with `line` as its text.
std::vector<std::string> faults_with(const std::string& file, const std::string& line) {
    const ScratchFolder root;
    const auto put = [&](const std::string& name, const std::string& text) {
        std::filesystem::create_directories((root / name).parent_path());
        std::ofstream(root / name) << text << '\n';
    };
    for (const std::string module : {"core", "math", "input", "gpu", "scene"}) {
        put("include/keel/" + module + "/public.hpp", "#include <vector>");
        put("src/" + module + "/private.hpp", "#include <fmt/core.h>");
        put("src/" + module + "/CMakeLists.txt",
            module == "gpu" ? "keel_add_module(keel_keel)" : "keel_add_module(keel_sim)");
    }
    put("include/keel/keel.hpp", "#include <keel/scene/public.hpp>");
    put("apps/game/ship.hpp", "#include <keel/keel.hpp>");
    put(file, line);
    return check_layering(root.path()).faults;
}

TEST(Layering, AllowsWhatTheRulesAllow) {
    EXPECT_THAT(faults_with("src/scene/a.cpp", "#include \"core/private.hpp\""), IsEmpty());
    EXPECT_THAT(faults_with("src/gpu/a.cpp", "#include <vulkan/vulkan.h>"), IsEmpty());
    EXPECT_THAT(faults_with("src/platform/a.cpp", "#include <SDL_vulkan.h>"), IsEmpty());
    EXPECT_THAT(faults_with("include/keel/math/a.hpp", "#include <glm/vec2.hpp>"), IsEmpty());
    EXPECT_THAT(faults_with("apps/game/a.cpp", "#include \"ship.hpp\""), IsEmpty());
}

TEST(Layering, CatchesABreachOfEachRule) {
    struct Breach {
        const char* file;
        const char* line;
        const char* rule;
    };
    const std::vector<Breach> breaches = {
        {"src/math/a.cpp", "#include <keel/scene/public.hpp>", "lower floors"},
        {"src/math/a.cpp", "  #  include \"../scene/private.hpp\"", "lower floors"},
        {"include/keel/input/a.hpp", "#include <keel/math/public.hpp>", "lower floors"},
        {"src/scene/a.cpp", "#include <keel/keel.hpp>", "lower floors"},
        {"src/scene/a.cpp", "#include <keel/gpu/public.hpp>", "nothing of keel::keel"},
        {"src/render/a.cpp", "#include <vulkan/vulkan.h>", "only gpu"},
        {"src/app/a.cpp", "#include <SDL2/SDL.h>", "only platform"},
        {"apps/game/a.cpp", "#include <SDL.h>", "only platform"},
        {"include/keel/gpu/a.hpp", "#include <vulkan/vulkan.h>", "only GLM"},
        {"include/keel/scene/a.hpp", "#include \"core/private.hpp\"", "no private ones"},
        {"apps/game/a.cpp", "#include \"core/private.hpp\"", "only public headers"},
        {"examples/a.cpp", "#include \"../src/core/private.hpp\"", "only public headers"},
        {"src/physics/a.cpp", "", "no floor"},
    };
    for (const Breach& breach : breaches) {
        EXPECT_THAT(faults_with(breach.file, breach.line), ElementsAre(HasSubstr(breach.rule))) << breach.line;
    }
}

} // namespace
} // namespace keel::test

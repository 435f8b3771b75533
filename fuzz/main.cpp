// libFuzzer's entry points. It leaves options with two dashes alone: --target=NAME and --folder=PATH are Keel's.
#include <keel/core/error.hpp>
#include <keel/core/files.hpp>
#include <keel/core/parallel.hpp>

#include "document.hpp"
#include "target.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace keel::fuzz {
namespace {

struct Campaign {
    Target target;
    std::filesystem::path scratch;
    Mutator mutator;
    ThreadLimit one_thread{1}; // So that an input always covers the same code.
};

// libFuzzer's callbacks take no context.
std::optional<Campaign> campaign;

std::string_view option_value(std::span<char*> arguments, std::string_view prefix) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(prefix)) return argument.substr(prefix.size());
    }
    return {};
}

void start_campaign(std::span<char*> arguments) {
    const std::array targets{level_target(), replay_target(), heights_target(), gltf_target()};
    const auto* const target = std::ranges::find(targets, option_value(arguments, "--target="), &Target::name);
    const std::filesystem::path folder = path_from_utf8(option_value(arguments, "--folder="));
    if (target == targets.end() || folder.empty()) {
        fmt::print(stderr, "usage: keel-fuzz --target=level|replay|heights|gltf --folder=PATH [libFuzzer's options]\n");
        std::exit(2);
    }
    const std::filesystem::path scratch = folder / "scratch";
    std::filesystem::create_directories(scratch);
    std::filesystem::create_directories(folder / "corpus");
    const std::vector<std::string> seeds = target->prepare(scratch);
    for (size_t i = 0; i < seeds.size(); ++i) write_file(folder / "corpus" / fmt::format("seed-{}", i), seeds[i]);
    campaign.emplace(*target, scratch, Mutator(target->takes_documents ? seeds : std::vector<std::string>()));
}

} // namespace

void require(bool holds, std::string_view promise) {
    if (holds) return;
    fmt::print("broken promise: {}\n", promise);
    std::fflush(stdout);
    std::abort();
}

bool accepts(FunctionRef<void()> read) {
    try {
        read();
        return true;
    } catch (const Error& error) {
        const std::string_view message = error.what();
        require(!message.empty() && message.find_first_of("\r\n") == std::string_view::npos,
                fmt::format("an error is one line: {}", message));
        return false;
    }
}

std::string read_text(const std::filesystem::path& file) {
    const std::vector<uint8_t> bytes = read_file(file);
    return {bytes.begin(), bytes.end()};
}

std::filesystem::path harbour_folder() {
    return path_from_utf8(KEEL_SOURCE_DIR) / "tests/level/fixtures/v1";
}

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    start_campaign({*arguments, static_cast<size_t>(*count)});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    constexpr int leave_out_of_corpus = -1;
    const std::string_view input(reinterpret_cast<const char*>(bytes), size);
    if (campaign->target.takes_documents && may_name_outside_file(Document(input).text)) return leave_out_of_corpus;
    try {
        campaign->target.run(input, campaign->scratch);
    } catch (const std::exception& error) {
        require(false, fmt::format("nothing else throws: {}", error.what()));
    }
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* bytes, size_t size, size_t room, unsigned seed) {
    std::string input(bytes, bytes + size);
    if (campaign->target.takes_documents) {
        input = campaign->mutator.mutated(input, seed);
    } else {
        mutate_bytes(input);
    }
    const size_t kept = std::min(input.size(), room);
    std::copy_n(input.begin(), kept, bytes);
    return kept;
}
// NOLINTEND(readability-identifier-naming)

} // namespace keel::fuzz

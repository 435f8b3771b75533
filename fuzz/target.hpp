#pragma once

#include <keel/core/function_ref.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace keel::fuzz {

/// One reader under test. `scratch` is the only folder that an input can make it read or write.
struct Target {
    std::string_view name;
    /// Puts the files that inputs may name into `scratch`, and returns the first inputs.
    std::vector<std::string> (*prepare)(const std::filesystem::path& scratch);
    void (*run)(std::string_view input, const std::filesystem::path& scratch);
    bool takes_documents = false; ///< See document.hpp.
};

Target gltf_target();
Target heights_target();
Target level_target();
Target replay_target();

/// Ends the program, so that libFuzzer keeps the input, unless the promise holds.
void require(bool holds, std::string_view promise);
/// False if `read` throws a keel::Error, which must be one line. Any other exception is a finding.
bool accepts(FunctionRef<void()> read);

std::string read_text(const std::filesystem::path& file);
/// The small level that the tests keep, with every feature of the format and two models.
std::filesystem::path harbour_folder();

} // namespace keel::fuzz

#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace keel::test {

/// An empty folder of a test's own, removed with everything in it afterwards.
class ScratchFolder {
public:
    ScratchFolder() {
        std::random_device entropy;
        do {
            path_ = std::filesystem::temp_directory_path() / ("keel-test-" + std::to_string(entropy()));
        } while (!std::filesystem::create_directory(path_));
    }
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

} // namespace keel::test

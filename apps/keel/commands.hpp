#pragma once

#include "framing.hpp"

#include <keel/terrain/load_terrain.hpp>

#include <filesystem>
#include <stdexcept>

namespace keel::cli {

/// A command line that cannot be right, whatever its files hold.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct InfoRequest {
    std::filesystem::path file{};
    HeightmapOptions heightmap{};
    bool json = false;
};

struct RenderRequest {
    std::filesystem::path file{};
    std::filesystem::path output{};
    std::optional<std::filesystem::path> stats{};
    Shot shot{};
    std::optional<std::string> camera{};
    std::optional<float> time{};
    std::optional<std::string> clip{};
    TerrainOptions terrain{};
    bool culling = true;
    float detail_error = 0;
};

struct ViewRequest {
    std::filesystem::path file{};
    TerrainOptions terrain{};
    std::optional<std::string> camera{};
    std::vector<std::filesystem::path> outputs{};
    /// The command line for `App`.
    std::vector<std::string> app_arguments{"keel"};

    /// Those as `main` has them, for as long as this lives.
    std::vector<const char*> argv() const {
        std::vector<const char*> pointers;
        pointers.reserve(app_arguments.size());
        for (const std::string& argument : app_arguments) pointers.push_back(argument.c_str());
        return pointers;
    }
};

struct ImportRequest {
    std::vector<std::filesystem::path> files{};
    std::filesystem::path output{};
    TerrainOptions terrain{};
    bool keep_places = false;
};

void run_edit(const ViewRequest& request);
void run_import(const ImportRequest& request);
void run_info(const InfoRequest& request);
void run_new(const std::filesystem::path& given);
void run_render(const RenderRequest& request);
void run_view(const ViewRequest& request);

} // namespace keel::cli

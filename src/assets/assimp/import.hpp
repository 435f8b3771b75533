#pragma once

#include <keel/assets/model.hpp>

#include <set>

namespace keel::assimp {

enum class Format { Obj, Fbx, DirectX };

/// What was wrong with a file that loaded all the same.
using Warnings = std::set<std::string>;

/// By its extension. Nothing for a file that is not read through Assimp.
std::optional<Format> format_of(const std::filesystem::path& path);

/// The model, +Y up and right-handed. Errors do not name the file.
Model import_model(std::vector<uint8_t> bytes, const std::filesystem::path& path, Format format,
                   const ModelOptions& options, Warnings& warnings);

} // namespace keel::assimp

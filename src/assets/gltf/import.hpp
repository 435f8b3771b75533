#pragma once

#include <keel/assets/model.hpp>

#include <set>
#include <span>

namespace keel::gltf {

/// What was carried on past, each said once.
using Warnings = std::set<std::string>;

/// The default scene of the .gltf or .glb file at `path`, whose content is `bytes`.
/// Here and in the rest of this folder, errors and warnings leave the file's name for `load_model` to add.
Model import_model(std::span<const uint8_t> bytes, const std::filesystem::path& path, const ModelOptions& options,
                   Warnings& warnings);

} // namespace keel::gltf

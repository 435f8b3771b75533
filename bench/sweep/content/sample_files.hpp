#pragma once

#include "content/samples.hpp"

/// Writers for the formats that Keel only reads. Each goes by the path's extension.
namespace sweep::content {

/// .png, .jpg, .bmp or .tga.
void write_image_file(const Image& image, const std::filesystem::path& path);
/// .glb, .gltf, .obj, .fbx or .x, of a model with no hierarchy.
void write_model_file(const Model& model, const std::filesystem::path& path);
/// .png, .r16, .r32, .hgt, .tif or a picture of eight bits, of a square terrain.
void write_height_file(const Terrain& terrain, const std::filesystem::path& path);
/// .wav or .ogg, in mono.
void write_sound_file(size_t seconds, unsigned seed, const std::filesystem::path& path);

} // namespace sweep::content

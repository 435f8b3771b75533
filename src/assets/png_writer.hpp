#pragma once

#include <keel/assets/image.hpp>

#include <filesystem>

namespace keel {

// Each writes the samples as they are, with no word of a colour space.
void write_png(const std::filesystem::path& path, ivec2 size, std::span<const Pixel> pixels);
void write_png(const std::filesystem::path& path, ivec2 size, std::span<const uint16_t> greys);

} // namespace keel

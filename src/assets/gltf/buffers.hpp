#pragma once

#include "assets/gltf/json.hpp"

#include <filesystem>

namespace keel::gltf {

struct BufferView {
    std::span<const uint8_t> bytes{};
    size_t stride = 0; ///< Zero if its elements are packed.
};

/// A file's buffer views, each checked to be inside its buffer, and decoded if meshopt compressed it.
class Buffers {
public:
    /// It borrows `binary_chunk`.
    Buffers(const Json& root, std::span<const uint8_t> binary_chunk, const std::filesystem::path& path);

    const BufferView& view(int index) const { return views_[index]; }
    /// How many elements a model may unpack to: bounded by its data, so that a small file cannot ask for gigabytes.
    size_t element_limit() const { return element_limit_; }

private:
    void read_buffers(std::span<const uint8_t> binary_chunk, const std::filesystem::path& path);
    std::span<const uint8_t> locate(const Json& view) const;
    void read_views(const Json& root);

    JsonList list_;
    std::vector<std::vector<uint8_t>> owned_;
    std::vector<std::span<const uint8_t>> buffers_; ///< Empty for one that only stands in for decoded data.
    std::vector<BufferView> views_;
    size_t element_limit_ = 0;
};

} // namespace keel::gltf

#include "assets/gltf/buffers.hpp"

#include <keel/core/files.hpp>

#include "assets/gltf/jobs.hpp"
#include "assets/gltf/meshopt.hpp"
#include "assets/gltf/uri.hpp"
#include "core/fail.hpp"

#include <algorithm>

namespace keel::gltf {
namespace {

std::vector<uint8_t> read_buffer_uri(std::string_view uri, size_t length, const std::filesystem::path& path,
                                     size_t index) {
    if (is_data_uri(uri)) {
        std::optional<std::vector<uint8_t>> bytes = decode_data_uri(uri);
        if (!bytes || bytes->size() < length) {
            fail("buffers[{}] has a data URI that is damaged, not base64, or short of its byteLength", index);
        }
        return std::move(*bytes);
    }
    try {
        return read_file(resolve_uri(path, uri));
    } catch (const Error& error) {
        fail("buffers[{}]: {}", index, error.what());
    }
}

bool uses_compression(const Json& root) {
    const auto compresses = [](const Json& name) { return name.text().ends_with("_compression"); };
    return std::ranges::any_of(root["extensionsUsed"].items(), compresses);
}

} // namespace

Buffers::Buffers(const Json& root, std::span<const uint8_t> binary_chunk, const std::filesystem::path& path)
    : list_(root, "buffers"), buffers_(list_.size()) {
    read_buffers(binary_chunk, path);

    constexpr size_t free_elements = size_t{1} << 24;
    constexpr size_t elements_per_compressed_byte = 16;
    for (const std::span<const uint8_t> buffer : buffers_) element_limit_ += buffer.size();
    if (uses_compression(root)) element_limit_ *= elements_per_compressed_byte;
    element_limit_ += free_elements;

    read_views(root);
}

void Buffers::read_buffers(std::span<const uint8_t> binary_chunk, const std::filesystem::path& path) {
    uint64_t total = 0;
    for (size_t i = 0; i < list_.size(); ++i) {
        const size_t length = list_[i]["byteLength"].required().whole();
        if (length == 0) fail("buffers[{}] is empty", i);
        const Json uri = list_[i]["uri"];
        const bool is_chunk = !uri && i == 0 && !binary_chunk.empty();
        if ((!uri && !is_chunk) || list_[i].extension(meshopt_extension)["fallback"].flag()) continue;

        total += length;
        if (total > max_file_bytes) fail("its buffers are over the limit of {} bytes", max_file_bytes);
        std::span<const uint8_t> bytes = binary_chunk;
        if (uri) {
            std::vector<uint8_t>& read = owned_.emplace_back(read_buffer_uri(uri.text(), length, path, i));
            read.resize(std::min(read.size(), length));
            read.shrink_to_fit();
            bytes = read;
        }
        if (bytes.size() < length) {
            fail("buffers[{}] is cut short: {} has {} of its {} bytes", i, uri.text("the binary chunk"), bytes.size(),
                 length);
        }
        buffers_[i] = bytes.first(length);
    }
}

std::span<const uint8_t> Buffers::locate(const Json& view) const {
    const int buffer = view["buffer"].required().index(list_);
    const size_t offset = view["byteOffset"].whole();
    const size_t length = view["byteLength"].required().whole();
    const std::span<const uint8_t> bytes = buffers_[buffer];
    if (bytes.empty()) fail("buffers[{}] has no URI and no binary chunk", buffer);
    if (length == 0) fail("{} is empty", view.place());
    if (offset + length > bytes.size()) {
        fail("{} ends at byte {}, past its buffer's {}", view.place(), offset + length, bytes.size());
    }
    return bytes.subspan(offset, length);
}

void Buffers::read_views(const Json& root) {
    uint64_t bytes_left = std::min<uint64_t>(element_limit_ * sizeof(float), max_file_bytes);
    Jobs decoders;
    for (const Json& view : root["bufferViews"].items()) {
        const size_t stride = view["byteStride"].whole();
        const Json compression = view.extension(meshopt_extension);
        if (!compression) {
            views_.push_back({locate(view), stride});
            continue;
        }
        const uint64_t size = meshopt_decoded_size(compression);
        if (size > bytes_left) fail("{} unpacks to far more than the file holds data for", view.place());
        bytes_left -= size;
        const std::span<uint8_t> decoded = owned_.emplace_back(size);
        views_.push_back({decoded, stride});
        decoders.emplace_back([=, packed = locate(compression)] { decode_meshopt(compression, packed, decoded); });
    }
    run_in_parallel(decoders);
}

} // namespace keel::gltf

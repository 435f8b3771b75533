#include "assets/gltf/container.hpp"

#include <keel/core/files.hpp>

#include "core/fail.hpp"

#include <bit>
#include <cstring>

namespace keel::gltf {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's binary data is read in place");

struct GlbHeader {
    uint32_t magic;
    uint32_t version;
    uint32_t length;
};

struct ChunkHeader {
    uint32_t length;
    uint32_t type;
};

constexpr std::string_view glb_magic = "glTF";
constexpr uint32_t json_chunk_type = 0x4E4F534A;
constexpr uint32_t binary_chunk_type = 0x004E4942;

std::span<const uint8_t> take_bytes(std::span<const uint8_t>& rest, size_t count) {
    if (count > rest.size()) fail("is cut short");
    const std::span<const uint8_t> taken = rest.first(count);
    rest = rest.subspan(count);
    return taken;
}

template <class Header>
Header take_header(std::span<const uint8_t>& rest) {
    Header header{};
    std::memcpy(&header, take_bytes(rest, sizeof header).data(), sizeof header);
    return header;
}

Container open_glb(std::span<const uint8_t> bytes) {
    std::span<const uint8_t> rest = bytes;
    const auto header = take_header<GlbHeader>(rest);
    if (header.version != 2) fail("is binary glTF version {}; Keel reads version 2", header.version);
    if (header.length > bytes.size()) fail("is cut short: it has {} of its {} bytes", bytes.size(), header.length);
    if (header.length < sizeof header) fail("is damaged: its header gives a length of {} bytes", header.length);
    rest = rest.first(header.length - sizeof header);

    const auto first = take_header<ChunkHeader>(rest);
    if (first.type != json_chunk_type) fail("is damaged: its first chunk is not JSON");
    Container container{.json = take_bytes(rest, first.length)};
    if (rest.empty()) return container;

    const auto second = take_header<ChunkHeader>(rest);
    if (second.type == binary_chunk_type) container.binary = take_bytes(rest, second.length);
    return container;
}

} // namespace

Container open_container(std::span<const uint8_t> bytes, const std::filesystem::path& path) {
    if (bytes.empty()) fail("is empty");
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    if (glb_magic.starts_with(text.substr(0, glb_magic.size()))) return open_glb(bytes);
    if (lowercase_extension(path) == ".glb") fail("is not a binary glTF file: it does not start with \"glTF\"");
    return {.json = bytes};
}

} // namespace keel::gltf

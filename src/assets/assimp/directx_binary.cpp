#include "assets/assimp/directx_binary.hpp"

#include <keel/core/files.hpp>

#include "assets/assimp/byte_cursor.hpp"
#include "assets/assimp/source_text.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <memory>

namespace keel::assimp {
namespace {

constexpr size_t directx_header_bytes = 16;

/// MSZIP: each block is a deflate stream of its own, which may repeat what the one before it unpacked to.
void inflate_directx_block(std::span<const uint8_t> packed, std::span<const uint8_t> before, std::span<uint8_t> block) {
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = block.data(),
                    .avail_out = static_cast<uInt>(block.size())};
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> cleanup(&stream, inflateEnd);
    if (!before.empty()) inflateSetDictionary(&stream, before.data(), static_cast<uInt>(before.size()));
    if (inflate(&stream, Z_SYNC_FLUSH) < Z_OK || stream.avail_out != 0) fail("is damaged: it cannot be unpacked");
}

enum DirectXToken : uint16_t {
    NameToken = 1,
    StringToken = 2,
    IntegerToken = 3,
    GuidToken = 5,
    IntegerListToken = 6,
    FloatListToken = 7,
    OpenToken = 10,
    CloseToken = 11,
    TemplateToken = 31,
};

/// The numbers that open a block, which Assimp reads as one row whatever lists they are in.
class DirectXNumbers {
public:
    DirectXNumbers(ByteCursor& cursor, size_t float_bytes) : cursor_(cursor), float_bytes_(float_bytes) {}

    uint64_t integer() {
        if (left_ == 0) open_list();
        if (is_floats_) fail("is damaged: a mesh's count does not match its items");
        --left_;
        return cursor_.word();
    }
    void skip_integers(uint64_t count) {
        for (; count > 0; --count) integer();
    }
    void skip_floats(uint64_t count) {
        for (; count > 0; --count, --left_) {
            if (left_ == 0) open_list();
            if (!is_floats_) fail("is damaged: a mesh claims more items than it holds");
            cursor_.take(float_bytes_);
        }
    }

private:
    void open_list() {
        const uint64_t token = cursor_.short_word();
        is_floats_ = token == FloatListToken;
        left_ = token == IntegerToken ? 1 : 0;
        if (is_floats_ || token == IntegerListToken) left_ = cursor_.word();
        if (left_ == 0) fail("is damaged: a mesh claims more items than it holds");
    }

    ByteCursor& cursor_;
    size_t float_bytes_;
    uint64_t left_ = 0;
    bool is_floats_ = false;
};

/// The cursor is just inside the block.
void check_directx_counts(std::string_view type, ByteCursor cursor, size_t float_bytes) {
    DirectXNumbers numbers(cursor, float_bytes);
    if (type == "Mesh" || type == "MeshNormals") {
        numbers.skip_floats(3 * numbers.integer());
        for (uint64_t faces = numbers.integer(); faces > 0; --faces) numbers.skip_integers(numbers.integer());
    } else if (type == "SkinWeights") {
        const bool has_ending = cursor.short_word() == StringToken;
        cursor.take(cursor.word() + (has_ending ? 2 : 0));
        numbers.skip_integers(numbers.integer());
    }
}

void skip_directx_value(uint64_t token, ByteCursor& cursor, size_t float_bytes) {
    constexpr size_t guid_bytes = 16;
    if (token == StringToken) cursor.take(cursor.word() + 2);
    if (token == IntegerToken) cursor.word();
    if (token == GuidToken) cursor.take(guid_bytes);
    if (token == IntegerListToken) cursor.take(cursor.word() * sizeof(uint32_t));
    if (token == FloatListToken) cursor.take(cursor.word() * float_bytes);
}

} // namespace

std::vector<uint8_t> unpack_directx(std::span<const uint8_t> file) {
    constexpr size_t encoding_offset = 8;
    ByteCursor cursor{file};
    const std::span<const uint8_t> header = cursor.take(directx_header_bytes);
    const uint64_t size = cursor.word();
    if (size > max_file_bytes) fail("unpacks to {} bytes; the limit is {}", size, max_file_bytes);

    std::vector<uint8_t> plain(header.begin(), header.end());
    std::copy_n(header[encoding_offset] == 'b' ? "bin " : "txt ", 4, &plain[encoding_offset]);
    for (size_t before = 0; plain.size() < size && !cursor.rest.empty();) {
        const size_t block = cursor.short_word();
        const std::span<const uint8_t> packed = cursor.take(cursor.short_word());
        if (!has_signature(packed, "CK")) fail("is damaged: it cannot be unpacked");
        plain.resize(plain.size() + block);
        const std::span<uint8_t> both = std::span(plain).last(before + block);
        inflate_directx_block(packed.subspan(2), both.first(before), both.last(block));
        before = block;
    }
    if (plain.size() + directx_header_bytes < size) fail("is cut short");
    return plain;
}

void check_directx_binary(std::span<const uint8_t> file) {
    ByteCursor cursor{file};
    const size_t float_bytes = has_signature(cursor.take(directx_header_bytes).last(4), "0064") ? 8 : 4;
    int depth = 0;
    std::string type; // Of the next block: the first name since any other token.
    while (cursor.rest.size() > 1) {
        const uint64_t token = cursor.short_word();
        if (token == NameToken) {
            const std::span<const uint8_t> name = cursor.take(cursor.word());
            if (type.empty()) type.assign(name.begin(), name.end());
            continue;
        }
        skip_directx_value(token, cursor, float_bytes);
        if (token == OpenToken) {
            check_block_depth(++depth);
            check_directx_counts(type, cursor, float_bytes);
        }
        if (token == CloseToken) depth = std::max(depth - 1, 0);
        type = token == TemplateToken ? "template" : "";
    }
    if (depth > 0) fail("is cut short: a block is never closed");
}

} // namespace keel::assimp

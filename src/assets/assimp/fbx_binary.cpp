#include "assets/assimp/fbx_binary.hpp"

#include "assets/assimp/byte_cursor.hpp"
#include "assets/assimp/source_text.hpp"

namespace keel::assimp {
namespace {

/// Of a value, or of an element of an array, whose type is then in lower case.
size_t fbx_value_bytes(char type) {
    const auto is_among = [&](std::string_view types) { return types.find(type) != std::string_view::npos; };
    if (is_among("DLdl")) return 8;
    if (is_among("FIfi")) return 4;
    return type == 'Y' ? 2 : 1;
}

void check_fbx_properties(ByteCursor cursor) {
    constexpr uint64_t best_deflate_ratio = 1032;
    while (!cursor.rest.empty()) {
        const auto type = static_cast<char>(cursor.number(1));
        if (type == 'S' || type == 'R') {
            cursor.take(cursor.word());
        } else if (type < 'a') {
            cursor.take(fbx_value_bytes(type));
        } else {
            const uint64_t count = cursor.word();
            cursor.word(); // Whether it is deflated.
            if (count * fbx_value_bytes(type) > cursor.take(cursor.word()).size() * best_deflate_ratio) {
                fail("is damaged: an array claims {} items, which is more than the file holds", count);
            }
        }
    }
}

} // namespace

void check_fbx_binary(std::span<const uint8_t> file) {
    constexpr size_t signature_bytes = 23;
    constexpr uint64_t first_wide_version = 7500;
    ByteCursor cursor{file};
    cursor.take(signature_bytes);
    const size_t width = cursor.word() >= first_wide_version ? 8 : 4;
    const size_t end_mark_bytes = 3 * width + 1;

    // A record is where it ends, its properties' count and length, its name, those, and then any records inside it.
    std::vector<uint64_t> open_ends;
    while (!cursor.rest.empty()) {
        const size_t offset = file.size() - cursor.rest.size();
        if (!open_ends.empty() && offset + end_mark_bytes >= open_ends.back()) {
            cursor.take(open_ends.back() - offset);
            open_ends.pop_back();
            continue;
        }
        const uint64_t end = cursor.number(width);
        if (end == 0 && open_ends.empty()) return;
        if (end > file.size()) fail("is cut short: a record runs past its {} bytes", file.size());
        open_ends.push_back(end);
        check_block_depth(static_cast<int>(open_ends.size()));
        cursor.number(width);
        const uint64_t length = cursor.number(width);
        cursor.take(cursor.number(1));
        check_fbx_properties({cursor.take(length)});
    }
}

} // namespace keel::assimp

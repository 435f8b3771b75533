#include "level/resources/bulk_bytes.hpp"

#include "core/fail.hpp"
#include "core/little_endian.hpp"

namespace keel {

void append_word(std::vector<uint8_t>& bytes, uint64_t word) {
    append_little_endian(bytes, word, bulk_word_bytes);
}

void append_filtered_words(std::vector<uint8_t>& bytes, std::vector<uint32_t> words,
                           std::initializer_list<size_t> strides) {
    const size_t count = words.size();
    for (const size_t stride : strides) {
        for (size_t i = count; i > stride; --i) words[i - 1] -= words[i - 1 - stride];
    }
    for (uint32_t& word : words) word = word << 1 ^ (0U - (word >> 31));

    const size_t start = bytes.size();
    bytes.resize(start + count * bulk_word_bytes);
    const uint32_t* const from = words.data();
    for (size_t plane = 0; plane < bulk_word_bytes; ++plane) {
        uint8_t* const to = bytes.data() + start + plane * count;
        for (size_t i = 0; i < count; ++i) to[i] = static_cast<uint8_t>(from[i] >> (8 * plane));
    }
}

std::span<const uint8_t> BulkCursor::bytes(uint64_t count) {
    if (count > rest_.size()) refuse("holds less than it should");
    const std::span<const uint8_t> taken = rest_.first(count);
    rest_ = rest_.subspan(count);
    return taken;
}

uint32_t BulkCursor::word() {
    return static_cast<uint32_t>(from_little_endian(bytes(bulk_word_bytes)));
}

std::vector<uint32_t> BulkCursor::filtered_words(uint64_t count, std::initializer_list<size_t> strides) {
    const uint8_t* const planes = bytes(count * bulk_word_bytes).data();
    std::vector<uint32_t> words(count);
    for (size_t i = 0; i < count; ++i) {
        uint32_t word = 0;
        for (size_t plane = 0; plane < bulk_word_bytes; ++plane) {
            word |= uint32_t{planes[plane * count + i]} << (8 * plane);
        }
        words[i] = word >> 1 ^ (0U - (word & 1));
    }
    for (const size_t stride : strides) {
        for (size_t i = stride; i < count; ++i) words[i] += words[i - stride];
    }
    return words;
}

void BulkCursor::refuse(std::string_view cause) const {
    fail("{}: {}", name_, cause);
}

} // namespace keel

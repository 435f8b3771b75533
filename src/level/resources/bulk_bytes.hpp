#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

// The pieces that bulk files are made of.
namespace keel {

inline constexpr size_t bulk_word_bytes = sizeof(uint32_t);

void append_word(std::vector<uint8_t>& bytes, uint64_t word);

/// Appends 32-bit words so that they compress well. For each stride in turn, a word becomes its difference from the one
/// that far before it. The sign then moves to the lowest bit, and the words' lowest bytes come first, then their next.
void append_filtered_words(std::vector<uint8_t>& bytes, std::vector<uint32_t> words,
                           std::initializer_list<size_t> strides);

/// Reads a bulk file's content in order, and throws rather than pass its end.
class BulkCursor {
public:
    /// `name` is what errors call the file.
    BulkCursor(std::span<const uint8_t> bytes, std::string name) : rest_(bytes), name_(std::move(name)) {}

    bool is_at_end() const { return rest_.empty(); }
    std::span<const uint8_t> bytes(uint64_t count);
    uint32_t word();
    /// The reverse of `append_filtered_words`.
    std::vector<uint32_t> filtered_words(uint64_t count, std::initializer_list<size_t> strides);

    [[noreturn]] void refuse(std::string_view cause) const;

private:
    std::span<const uint8_t> rest_;
    std::string name_;
};

} // namespace keel

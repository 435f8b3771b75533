#include "assets/assimp/source_text.hpp"

#include "assets/assimp/directx_binary.hpp"
#include "assets/assimp/fbx_binary.hpp"
#include "assets/assimp/obj_ending.hpp"
#include "core/fail.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <string_view>

namespace keel::assimp {
namespace {

std::string_view as_text(const std::vector<uint8_t>& bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Only these lines hold no name, of which a # could be a part.
bool is_obj_geometry(std::string_view line) {
    const std::string_view keyword = line.substr(0, line.find_first_of(" \t"));
    return keyword == "f" || keyword == "l" || keyword == "p" || keyword == "v" || keyword == "vt" || keyword == "vn";
}

std::string_view trimmed_obj_line(std::string_view line) {
    const auto is_blank = [](char letter) { return letter == ' ' || letter == '\t'; };
    while (!line.empty() && is_blank(line.front())) line.remove_prefix(1);
    const size_t comment = line.find('#');
    if (comment != std::string_view::npos && is_obj_geometry(line)) line = line.substr(0, comment);
    while (!line.empty() && is_blank(line.back())) line.remove_suffix(1);
    return line;
}

/// Assimp skips a line that is indented, keeps trailing blanks in names, and takes a comment for a face's corner.
void trim_lines(std::vector<uint8_t>& bytes) {
    std::ranges::replace(bytes, uint8_t{'\r'}, uint8_t{'\n'});
    bytes.push_back('\n');
    size_t length = 0;
    for (std::string_view rest = as_text(bytes); !rest.empty();) {
        const size_t end = rest.find('\n');
        const std::string_view line = trimmed_obj_line(rest.substr(0, end));
        rest.remove_prefix(end + 1);
        if (line.empty()) continue;
        std::memmove(&bytes[length], line.data(), line.size());
        length += line.size();
        bytes[length++] = '\n';
    }
    bytes.resize(length);
}

/// Assimp reads "1,0" in a .x file as one number.
void part_listed_numbers(std::vector<uint8_t>& bytes) {
    std::vector<uint8_t> parted;
    parted.reserve(bytes.size());
    bool is_quoted = false;
    for (const uint8_t letter : bytes) {
        parted.push_back(letter);
        is_quoted = letter != '\n' && is_quoted != (letter == '"');
        if (letter == ',' && !is_quoted) parted.push_back(' ');
    }
    bytes = std::move(parted);
}

/// Assimp's parsers recurse for each brace, and take some files that are cut for whole ones.
void check_braces(std::string_view text, Format format) {
    int depth = 0;
    for (size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        const bool is_comment =
            format == Format::Fbx ? letter == ';' : letter == '#' || text.substr(i).starts_with("//");
        if (is_comment) i = std::min(text.find_first_of("\r\n", i), text.size());
        if (letter == '"') i = std::min(text.find('"', i + 1), text.size());
        if (letter == '}') --depth;
        if (letter == '{') check_block_depth(++depth);
    }
    if (depth > 0) fail("is cut short: a block is never closed");
}

/// Assimp makes room for as many vertices or faces as a .x file claims, before it reads any.
void check_mesh_counts(std::string_view text) {
    constexpr uint64_t harmless = 1 << 24;
    for (const std::string_view block : {"Mesh", "SkinWeights"}) {
        for (size_t at = text.find(block); at < text.size(); at = text.find(block, at)) {
            const size_t opening = std::min(text.find_first_of("{};", at), text.size() - 1);
            at = text[opening] == '{' ? std::min(text.find_first_of("{}", opening + 1), text.size()) : opening + 1;
            for (size_t end = text.find(';', opening); end < at; end = text.find(';', end + 1)) {
                const size_t before = text.find_last_not_of("0123456789", end - 1);
                uint64_t count = 0;
                std::from_chars(&text[before + 1], &text[end], count);
                const bool is_whole = text[before] != '.' && text[before] != '-';
                if (is_whole && count > std::max<uint64_t>(harmless, text.size())) {
                    fail("is damaged: a mesh claims {} items, which is more than the file holds", count);
                }
            }
        }
    }
}

/// Such as "txt " or "bzip".
std::string_view directx_encoding(const std::vector<uint8_t>& bytes) {
    constexpr size_t offset = 8;
    if (!as_text(bytes).starts_with("xof ") || bytes.size() < offset) fail("is not a DirectX .x file");
    return as_text(bytes).substr(offset, 4);
}

} // namespace

void check_block_depth(int depth) {
    constexpr int deepest = 256;
    if (depth > deepest) fail("its blocks are nested more than {} deep", deepest);
}

void prepare_source(std::vector<uint8_t>& bytes, Format format) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (as_text(bytes).starts_with(byte_order_mark)) bytes.erase(bytes.begin(), bytes.begin() + byte_order_mark.size());

    if (format == Format::DirectX && directx_encoding(bytes).ends_with("zip")) bytes = unpack_directx(bytes);

    const std::string_view text = as_text(bytes);
    if (text.starts_with("Kaydara FBX Binary") && format == Format::Fbx) return check_fbx_binary(bytes);
    if (format == Format::DirectX && !directx_encoding(bytes).starts_with("txt")) return check_directx_binary(bytes);
    if (text.substr(0, text.find_last_not_of('\0') + 1).find('\0') != std::string_view::npos) {
        fail("is not UTF-8 text, or is another kind of file than its extension says");
    }
    if (format == Format::Obj) {
        check_obj_ending(text);
        trim_lines(bytes);
    } else {
        check_braces(text, format);
    }
    if (format == Format::DirectX) {
        check_mesh_counts(text);
        part_listed_numbers(bytes);
    }
}

} // namespace keel::assimp

#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace keel::gltf {

struct JsonList;
struct ParsedJson;

/// A value of a `JsonText`, or a member that is absent or null. Reading it as the wrong kind throws an error that
/// names its place, such as "nodes[3].mesh". An absent value gives the fallback, and has no members or items.
class Json {
public:
    /// The parser's own reference to a value, whose header is too heavy to include here.
    using Handle = std::array<uintptr_t, 2>;

    Json(const ParsedJson& file, Handle handle) : file_(&file), handle_(handle) {}

    explicit operator bool() const { return absent_key_ == nullptr; }
    bool is_object() const;
    bool is_text() const;
    /// Throws if it is absent.
    Json required() const;

    /// `key` must outlive the result.
    Json operator[](const char* key) const;
    Json extension(const char* name) const { return (*this)["extensions"][name]; }
    std::vector<Json> items() const;
    std::vector<std::pair<std::string_view, Json>> members() const;

    /// Never negative, unless the fallback is.
    int whole(int fallback = 0) const;
    /// Checked to count within `list`. Negative if absent.
    int index(const JsonList& list) const;
    float number(float fallback = 0) const;
    std::vector<float> all_numbers() const;
    std::string_view text(std::string_view fallback = {}) const;
    bool flag() const;

    /// `Floats` is a vector or matrix, which must be given whole.
    template <class Floats>
    Floats numbers(Floats fallback) const {
        constexpr size_t bytes = sizeof(Floats);
        if (*this) read_numbers({reinterpret_cast<float*>(&fallback), bytes / sizeof(float)});
        return fallback;
    }

    /// Found by searching the whole file, so it is for errors only.
    std::string place() const;

private:
    void read_numbers(std::span<float> numbers) const;
    [[noreturn]] void fail_to_be(std::string_view what) const;

    const ParsedJson* file_;
    Handle handle_; ///< If it is absent, of the object that lacks it.
    const char* absent_key_ = nullptr;
};

/// An array that indices count in, and what errors call it.
struct JsonList {
    JsonList(const Json& owner, const char* key) : name(key), items(owner[key].items()) {}

    size_t size() const { return items.size(); }
    const Json& operator[](size_t index) const { return items[index]; }

    const char* name;
    std::vector<Json> items;
};

/// Parsed text, which any number of threads may read.
class JsonText {
public:
    explicit JsonText(std::span<const uint8_t> text);
    ~JsonText();

    Json root() const;

private:
    std::unique_ptr<ParsedJson> parsed_;
};

} // namespace keel::gltf

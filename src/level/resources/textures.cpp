#include "level/resources/textures.hpp"

#include <keel/core/files.hpp>
#include <keel/core/log.hpp>
#include <keel/core/parallel.hpp>

#include "assets/texture_file.hpp"
#include "core/fail.hpp"
#include "level/store/content_hash.hpp"

#include <cstring>

namespace keel {
namespace {

/// It has a file, pixels with their size, or the name of another entry whose image it shares.
struct TextureEntry {
    std::optional<std::string> file{};
    std::optional<std::string> image_of{};
    ivec2 size{0};
    BulkReference pixels{};
    Sampling sampling{};

    void describe(Fields& fields) {
        fields("file", file);
        fields("image_of", image_of);
        fields("size", size);
        fields("pixels", pixels);
        fields.choice("filter", sampling.filter, {"smooth", "nearest"});
        fields.choice("wrap_u", sampling.wrap_u, {"repeat", "clamp", "mirror"});
        fields.choice("wrap_v", sampling.wrap_v, {"repeat", "clamp", "mirror"});
        fields("mipmaps", sampling.mipmaps);
    }
};

Value captured_texture_entry(TextureEntry entry) {
    return capture_fields([&](Fields& fields) { entry.describe(fields); });
}

/// Each byte less the same channel of the pixel before, which compresses better.
std::vector<uint8_t> pixel_differences(const Image& image) {
    const auto* const channels = reinterpret_cast<const uint8_t*>(image.pixels().data());
    std::vector<uint8_t> bytes(channels, channels + image.pixels().size_bytes());
    for (size_t i = sizeof(Pixel); i < bytes.size(); ++i) bytes[i] -= channels[i - sizeof(Pixel)];
    return bytes;
}

Image read_bulk_image(const TextureEntry& entry, const LevelReader& files) {
    const ivec2 size = entry.size;
    if (size != glm::clamp(size, 1, max_image_side)) {
        fail("\"size\" should be a width and a height from 1 to {}", max_image_side);
    }
    const size_t length = sizeof(Pixel) * size.x * size.y;
    std::vector<uint8_t> bytes = files.read_bulk(entry.pixels.file, length);
    if (bytes.size() != length) fail("{}: holds fewer than {} x {} pixels", entry.pixels.file, size.x, size.y);
    for (size_t i = sizeof(Pixel); i < length; ++i) bytes[i] += bytes[i - sizeof(Pixel)];
    Image image(size.x, size.y);
    std::memcpy(static_cast<void*>(image.pixels().data()), bytes.data(), length);
    return image;
}

Texture texture_or_placeholder(const std::filesystem::path& path) {
    try {
        return load_texture(path);
    } catch (const Error& error) {
        log_warning(fmt::format("{}; a checkerboard takes its place", error.what()));
        return placeholder_texture(path);
    }
}

TextureEntry read_texture_entry(const Value& value) {
    TextureEntry entry;
    apply_fields(value, [&](Fields& fields) { entry.describe(fields); });
    const std::string_view form = entry_form(value, {"file", "pixels", "image_of"});
    if (entry.file.value_or(entry.image_of.value_or(entry.pixels.file)).empty()) fail("\"{}\" names nothing", form);
    return entry;
}

} // namespace

const std::string& TextureEntries::name_of(const Texture& texture) {
    Source& source = source_of(texture.image());
    for (const auto& [sampling, name] : source.names) {
        if (sampling == texture.sampling()) return *name;
    }
    const std::string& name = add(texture, source);
    source.names.emplace_back(texture.sampling(), &name);
    return name;
}

TextureEntries::Source& TextureEntries::source_of(const std::shared_ptr<const Image>& image) {
    std::shared_ptr<Source>& source = by_image_[image];
    if (source) return *source;
    const WatchedFile* const file = file_of(image);
    source = std::make_shared<Source>(Source{file ? files_.reference_to(file->path()) : ""});
    if (file) source = by_file_.emplace(source->file, source).first->second;
    return *source;
}

const std::string& TextureEntries::add(const Texture& texture, const Source& source) {
    TextureEntry entry{.sampling = texture.sampling()};
    std::string wanted;
    if (!source.file.empty()) {
        entry.file = source.file;
        wanted = to_utf8(path_from_utf8(source.file).stem());
    } else if (!source.names.empty()) {
        wanted = *source.names.front().second;
        entry.image_of = wanted;
    } else {
        const std::vector<uint8_t> bytes = pixel_differences(*texture.image());
        entry.size = texture.image()->size();
        entry.pixels.file = files_.add_bulk("pixels", bytes);
        wanted = "image-" + short_hash(content_hash(as_text(bytes)));
    }
    Value value = captured_texture_entry(std::move(entry));
    drop_default_members(value, captured_texture_entry({}));
    return table_.add(std::move(wanted), std::move(value)).first;
}

std::vector<Texture> read_texture_entries(std::span<const Member> entries, const EntryIndex& index,
                                          const LevelReader& files) {
    std::vector<TextureEntry> read(entries.size());
    std::vector<size_t> owners(entries.size()); // The entry that makes each one's image.
    std::map<std::filesystem::path, size_t> by_file;
    for (size_t i = 0; i < entries.size(); ++i) {
        within_entry("texture", entries[i], [&] {
            read[i] = read_texture_entry(entries[i].value);
            owners[i] = read[i].file ? by_file.emplace(files.resolve(*read[i].file), i).first->second : i;
        });
    }
    for (size_t i = 0; i < entries.size(); ++i) {
        if (!read[i].image_of) continue;
        within_entry("texture", entries[i], [&] {
            const size_t other = index.find(*entry_member(entries[i].value, "image_of"));
            if (read[other].image_of) fail("\"image_of\" should name a texture that has a file or pixels");
            owners[i] = owners[other];
        });
    }

    std::vector<Texture> textures(entries.size());
    parallel_for(entries.size(), 1, [&](size_t i, size_t) {
        if (owners[i] != i) return;
        within_entry("texture", entries[i], [&] {
            textures[i] = read[i].file ? texture_or_placeholder(files.resolve(*read[i].file))
                                       : Texture(read_bulk_image(read[i], files));
        });
    });
    for (size_t i = 0; i < entries.size(); ++i) textures[i] = textures[owners[i]].with(read[i].sampling);
    return textures;
}

} // namespace keel

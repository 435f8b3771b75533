#include "assets/gltf/document.hpp"

#include <keel/core/files.hpp>

#include "assets/gltf/container.hpp"
#include "assets/gltf/schema.hpp"
#include "core/fail.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace keel::gltf {
namespace {

using Buffers = std::vector<std::vector<uint8_t>>;

Json parse_json(std::span<const uint8_t> text) {
    try {
        return Json::parse(text.data(), text.data() + text.size());
    } catch (const Json::parse_error& error) {
        if (error.byte > text.size()) fail("is cut short: its JSON stops after {} bytes", text.size());
        fail("is not a glTF file: it is not valid UTF-8 JSON at byte {}", error.byte);
    } catch (const Json::out_of_range&) {
        fail("its JSON holds a number that is too large");
    }
}

void check_version(const Json& root) {
    const Json::json_pointer where("/asset/version");
    if (!root.contains(where) || !root[where].is_string()) fail("is not a glTF file: it has no asset.version");
    const auto& version = root[where].get_ref<const std::string&>();
    if (!version.starts_with("2.")) fail("is glTF version {}; Keel reads version 2", version);
}

void check_required_extensions(const Json& root, Warnings& warnings) {
    constexpr std::string_view supported[] = {"KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform"};
    for (const Json& entry : root.value("extensionsRequired", Json::array())) {
        const auto& name = entry.get_ref<const std::string&>();
        if (std::ranges::count(supported, name) > 0) continue;
        // Specular-glossiness holds a material's whole colour, so it is no refinement.
        const bool refines = name.starts_with("KHR_materials_") && name != "KHR_materials_pbrSpecularGlossiness";
        if (!refines) fail("needs the extension {}, which Keel does not support", name);
        warnings.insert(fmt::format("its materials are drawn without {}", name));
    }
}

std::vector<uint8_t> read_buffer_file(const std::filesystem::path& path, size_t index) {
    try {
        return read_file(path);
    } catch (const Error& error) {
        fail("buffers[{}]: {}", index, error.what());
    }
}

/// Reads each buffer that is not a data URI, and replaces its URI with its index in the result.
Buffers gather_buffers(Json& root, std::vector<uint8_t> binary_chunk, const std::filesystem::path& path) {
    if (!root.contains("buffers")) return {};
    Json& entries = root["buffers"];
    Buffers buffers(entries.size());
    uint64_t total = 0;
    for (size_t i = 0; i < entries.size(); ++i) {
        const auto length = entries[i]["byteLength"].get<size_t>();
        if (length == 0) fail("buffers[{}] is empty", i);
        total += length;
        if (total > max_file_bytes) fail("its buffers are over the limit of {} bytes", max_file_bytes);

        Json& uri = entries[i]["uri"];
        if (uri.is_string()) {
            const auto& text = uri.get_ref<const std::string&>();
            if (tinygltf::IsDataURI(text)) continue;
            if (text.starts_with("data:")) fail("buffers[{}] has a data URI that is not base64 octet-stream", i);
            buffers[i] = read_buffer_file(resolve_uri(path, text), i);
        } else {
            if (i > 0 || binary_chunk.empty()) fail("buffers[{}] has no URI and no binary chunk", i);
            buffers[i].swap(binary_chunk);
        }
        if (buffers[i].size() < length) {
            const std::string source = uri.is_string() ? uri.get<std::string>() : "the binary chunk";
            fail("buffers[{}] is cut short: {} has {} of its {} bytes", i, source, buffers[i].size(), length);
        }
        buffers[i].resize(length);
        uri = std::to_string(i);
    }
    return buffers;
}

/// A file system whose files are the gathered buffers. It is a template because later tinygltfs have one more member.
template <class Callbacks>
Callbacks serve_buffers(Buffers& buffers) {
    static constexpr auto named = [](const std::string& name, void* all) -> std::vector<uint8_t>& {
        return static_cast<Buffers*>(all)->at(std::stoul(name));
    };
    Callbacks callbacks{};
    callbacks.user_data = &buffers;
    callbacks.FileExists = [](const std::string&, void*) { return true; };
    callbacks.ExpandFilePath = [](const std::string& name, void*) { return name; };
    callbacks.WriteWholeFile = [](std::string*, const std::string&, const std::vector<uint8_t>&, void*) {
        return false;
    };
    callbacks.ReadWholeFile = [](std::vector<uint8_t>* bytes, std::string*, const std::string& name, void* all) {
        bytes->swap(named(name, all));
        return true;
    };
    if constexpr (requires { callbacks.GetFileSizeInBytes; }) {
        callbacks.GetFileSizeInBytes = [](size_t* size, std::string*, const std::string& name, void* all) {
            *size = named(name, all).size();
            return true;
        };
    }
    return callbacks;
}

bool keep_encoded(tinygltf::Image* image, int, std::string*, std::string*, int, int, const uint8_t* bytes, int size,
                  void*) {
    if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
    return true;
}

Document parse_document(const std::string& json, Buffers buffers) {
    tinygltf::TinyGLTF parser;
    parser.SetFsCallbacks(serve_buffers<tinygltf::FsCallbacks>(buffers));
    parser.SetImageLoader(keep_encoded, nullptr);

    Document document;
    std::string error;
    std::string ignored;
    if (!parser.LoadASCIIFromString(&document, &error, &ignored, json.data(), static_cast<unsigned>(json.size()), "")) {
        // tinygltf would quote the whole URI.
        if (error.find("Failed to decode 'uri' : data:") != std::string::npos) {
            fail("buffers[{}] has a data URI that is damaged or not of its byteLength", document.buffers.size());
        }
        fail("is not valid glTF: {}", error);
    }
    return document;
}

/// Before parsing, because tinygltf takes the address of an image's view unchecked.
void check_buffer_views(const Json& root) {
    if (!root.contains("bufferViews")) return;
    size_t index = 0;
    for (const Json& view : root["bufferViews"]) {
        const auto length = view["byteLength"].get<size_t>();
        const size_t end = view.value("byteOffset", size_t{0}) + length;
        const auto available = root["buffers"][view["buffer"].get<size_t>()]["byteLength"].get<size_t>();
        if (length == 0) fail("bufferViews[{}] is empty", index);
        if (end > available) fail("bufferViews[{}] ends at byte {}, past its buffer's {}", index, end, available);
        ++index;
    }
}

/// Narrows `bytes` to a part of itself, without a second allocation.
std::vector<uint8_t> narrowed(std::vector<uint8_t> bytes, std::span<const uint8_t> part) {
    if (part.empty()) return {};
    bytes.erase(bytes.begin(), bytes.begin() + (part.data() - bytes.data()));
    bytes.resize(part.size());
    return bytes;
}

} // namespace

Document read_document(std::vector<uint8_t> bytes, const std::filesystem::path& path, Warnings& warnings) {
    const Container container = open_container(bytes, path);
    Json root = parse_json(container.json);
    check_version(root);
    check_schema(root);
    check_required_extensions(root, warnings);
    check_buffer_views(root);
    Buffers buffers = gather_buffers(root, narrowed(std::move(bytes), container.binary), path);

    // Nothing reads these, and they can be most of the text.
    for (const char* unused : {"animations", "cameras", "extras"}) root.erase(unused);
    return parse_document(root.dump(), std::move(buffers));
}

std::span<const uint8_t> view_bytes(const Document& document, int view_index) {
    const tinygltf::BufferView& view = document.bufferViews[view_index];
    return std::span(document.buffers[view.buffer].data).subspan(view.byteOffset, view.byteLength);
}

} // namespace keel::gltf

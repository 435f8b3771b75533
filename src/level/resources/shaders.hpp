#pragma once

#include "level/resources/textures.hpp"

namespace keel {

struct ShaderSource;

class ShaderEntries {
public:
    ShaderEntries(LevelWriter& files, TextureEntries& textures) : files_(files), textures_(textures) {}

    const std::string& name_of(const Shader& shader);
    Value::Object take() { return table_.take(); }

private:
    LevelWriter& files_;
    TextureEntries& textures_;
    EntryTable table_;
    std::unordered_map<std::shared_ptr<ShaderState>, const std::string*> names_;
    /// The entry that holds the text of each shader with no file.
    std::unordered_map<const ShaderSource*, const std::string*> originals_;
};

/// Finds a texture by its name, or throws.
using TextureFinder = FunctionRef<Texture(const Value&)>;

/// One for each entry.
std::vector<Shader> read_shader_entries(std::span<const Member> entries, const EntryIndex& index,
                                        const LevelReader& files, TextureFinder find_texture);

} // namespace keel

#pragma once

#include "level/resources/entries.hpp"

namespace keel {

class MaterialEntries {
public:
    MaterialEntries();

    /// `refer` replaces textures and shaders with references.
    const std::string& name_of(const Material& material, FunctionRef<void(Value&)> refer);
    Value::Object take() { return table_.take(); }

private:
    struct Remembered {
        Material material{};
        const std::string* name = nullptr;
    };

    Value defaults_;
    EntryTable table_;
    std::unordered_map<std::string, const std::string*> by_content_;
    /// Saves capturing a material again. Each is at a place that its colour and texture give.
    std::vector<Remembered> recent_;
};

/// The entry has its textures and shader in place of references.
Material read_material_entry(const Value& entry);

} // namespace keel

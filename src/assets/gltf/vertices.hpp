#pragma once

#include "assets/gltf/accessor.hpp"
#include "core/fail.hpp"

namespace keel::gltf {

/// Accessor indices by names such as "POSITION".
using Attributes = std::map<std::string, int>;

/// Reads the same vertices from each of a primitive's attributes.
struct VertexReader {
    const Document& document;
    size_t stored_count;
    Picks picks;

    /// Empty if there is no such attribute.
    template <class Value>
    std::vector<Value> read(const Attributes& attributes, const std::string& name,
                            std::initializer_list<int> types) const {
        const auto found = attributes.find(name);
        if (found == attributes.end()) return {};
        const Accessor accessor(document, found->second, name, types);
        if (accessor.count() != stored_count) {
            fail("{} has {} elements for {} vertices", name, accessor.count(), stored_count);
        }
        return accessor.read<Value>(picks);
    }
};

} // namespace keel::gltf

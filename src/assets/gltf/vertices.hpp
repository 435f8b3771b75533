#pragma once

#include "assets/gltf/draco.hpp"
#include "core/fail.hpp"

#include <map>

namespace keel::gltf {

/// Accessor indices, or Draco's attribute ids, by names such as "POSITION".
using Attributes = std::map<std::string_view, int>;

/// Reads the same vertices from each of the attributes of a primitive, or of one of its morph targets.
struct VertexReader {
    const Document& document;
    const Attributes& attributes;
    size_t stored_count;
    Picks picks;
    const DracoMesh* draco = nullptr;
    const Attributes* draco_ids = nullptr;

    /// Empty if there is no such attribute.
    template <class Value>
    std::vector<Value> read(std::string_view name, AccessorTypes types) const {
        const auto found = attributes.find(name);
        if (found == attributes.end()) return {};
        std::optional<DecodedArray> decoded;
        if (draco && draco_ids->contains(name)) decoded = draco->attribute(draco_ids->at(name));

        const Accessor accessor(document, found->second, name, types, std::move(decoded));
        if (accessor.count() != stored_count) {
            fail("{} has {} elements for {} vertices", name, accessor.count(), stored_count);
        }
        return accessor.read<Value>(picks);
    }
};

} // namespace keel::gltf

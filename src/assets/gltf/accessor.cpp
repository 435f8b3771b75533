#include "assets/gltf/accessor.hpp"

#include "core/fail.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

namespace keel::gltf {
namespace {

/// Calls `visit` with a value of the component type. False if glTF has no such type.
template <class Visit>
bool with_component(int component_type, const Visit& visit) {
    switch (component_type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE:
            visit(int8_t{});
            return true;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
            visit(uint8_t{});
            return true;
        case TINYGLTF_COMPONENT_TYPE_SHORT:
            visit(int16_t{});
            return true;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
            visit(uint16_t{});
            return true;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
            visit(uint32_t{});
            return true;
        case TINYGLTF_COMPONENT_TYPE_FLOAT:
            visit(float{});
            return true;
        default:
            return false;
    }
}

/// Files do not always keep their data aligned.
template <class Component>
Component load_component(const uint8_t* address) {
    Component component;
    std::memcpy(&component, address, sizeof component);
    return component;
}

template <class Component>
float to_float(Component component, bool normalized) {
    const auto value = static_cast<float>(component);
    if (std::is_floating_point_v<Component> || !normalized) return value;
    return std::max(value / static_cast<float>(std::numeric_limits<Component>::max()), -1.0f);
}

} // namespace

Accessor::Accessor(const Document& document, int index, std::string_view role, std::initializer_list<int> types)
    : index_(index) {
    const tinygltf::Accessor& source = document.accessors[index];
    if (std::ranges::count(types, source.type) == 0) fail("accessors[{}] has the wrong type for {}", index, role);
    if (source.count == 0) fail("accessors[{}] is empty", index);
    components_ = tinygltf::GetNumComponentsInType(source.type);
    normalized_ = source.normalized;

    if (source.bufferView >= 0) {
        elements_ =
            locate(document, source.bufferView, source.byteOffset, source.count, source.componentType, components_);
    }
    if (source.bufferView < 0 || source.sparse.isSparse) make_dense(document, source);
}

size_t Accessor::element_size(int component_type, int components) const {
    size_t size = 0;
    if (!with_component(component_type, [&](auto component) { size = sizeof component * components; })) {
        fail("accessors[{}] has the unknown component type {}", index_, component_type);
    }
    return size;
}

Accessor::Elements Accessor::locate(const Document& document, int view, size_t offset, size_t count, int component_type,
                                    int components) const {
    const size_t size = element_size(component_type, components);
    const size_t given_stride = document.bufferViews[view].byteStride;
    const size_t stride = given_stride > 0 ? given_stride : size;
    if (stride < size) fail("accessors[{}] has elements of {} bytes only {} bytes apart", index_, size, stride);

    const std::span<const uint8_t> bytes = view_bytes(document, view);
    const uint64_t end = offset + uint64_t{stride} * (count - 1) + size;
    if (end > bytes.size()) fail("accessors[{}] ends at byte {}, past its buffer view's {}", index_, end, bytes.size());
    return {bytes.data() + offset, count, stride, component_type};
}

void Accessor::make_dense(const Document& document, const tinygltf::Accessor& source) {
    if (source.count > element_limit(document)) {
        fail("accessors[{}] has {} elements, far more than the file holds data for", index_, source.count);
    }
    const size_t size = element_size(source.componentType, components_);
    dense_.resize(source.count * size);
    const auto copy = [&](const Elements& from, size_t element, size_t to) {
        std::memcpy(&dense_[to * size], from.first + element * from.stride, size);
    };
    for (size_t i = 0; i < elements_.count; ++i) copy(elements_, i, i);
    elements_ = {dense_.data(), source.count, size, source.componentType};

    const auto& sparse = source.sparse;
    if (!sparse.isSparse || sparse.count == 0) return;
    const std::vector<uint32_t> targets = to_indices(locate(
        document, sparse.indices.bufferView, sparse.indices.byteOffset, sparse.count, sparse.indices.componentType, 1));
    const Elements values = locate(document, sparse.values.bufferView, sparse.values.byteOffset, sparse.count,
                                   source.componentType, components_);
    for (size_t i = 0; i < targets.size(); ++i) {
        if (targets[i] >= source.count) {
            fail("accessors[{}] has the sparse index {}, out of range for {} elements", index_, targets[i],
                 source.count);
        }
        copy(values, i, targets[i]);
    }
}

std::vector<uint32_t> Accessor::to_indices(const Elements& elements) const {
    std::vector<uint32_t> indices(elements.count);
    with_component(elements.component_type, [&]<class Component>(Component) {
        if constexpr (std::is_unsigned_v<Component>) {
            const uint8_t* const first = elements.first;
            const size_t stride = elements.stride;
            for (size_t i = 0; i < indices.size(); ++i) indices[i] = load_component<Component>(first + i * stride);
        } else {
            fail("accessors[{}] has indices that are not unsigned integers", index_);
        }
    });
    return indices;
}

void Accessor::read_floats(Picks picks, uint8_t* destination, size_t destination_stride) const {
    const bool is_packed_alike =
        elements_.stride == destination_stride && elements_.stride == sizeof(float) * components_;
    if (picks.empty() && is_packed_alike && elements_.component_type == TINYGLTF_COMPONENT_TYPE_FLOAT) {
        std::memcpy(destination, elements_.first, count() * destination_stride);
        return;
    }
    const size_t wanted = picks.empty() ? count() : picks.size();
    with_component(elements_.component_type, [&]<class Component>(Component) {
        for (size_t i = 0; i < wanted; ++i) {
            const uint8_t* element = elements_.first + (picks.empty() ? i : picks[i]) * elements_.stride;
            for (int k = 0; k < components_; ++k) {
                const float value = to_float(load_component<Component>(element + k * sizeof(Component)), normalized_);
                std::memcpy(destination + i * destination_stride + k * sizeof value, &value, sizeof value);
            }
        }
    });
}

size_t element_limit(const Document& document) {
    constexpr size_t allowance = size_t{1} << 24;
    size_t limit = allowance;
    for (const tinygltf::Buffer& buffer : document.buffers) limit += buffer.data.size();
    return limit;
}

} // namespace keel::gltf

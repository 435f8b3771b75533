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
        case Int8:
            visit(int8_t{});
            return true;
        case Uint8:
            visit(uint8_t{});
            return true;
        case Int16:
            visit(int16_t{});
            return true;
        case Uint16:
            visit(uint16_t{});
            return true;
        case Uint32:
            visit(uint32_t{});
            return true;
        case Float32:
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

/// Of the types that Keel reads.
int components_in(std::string_view type) {
    if (type == "SCALAR") return 1;
    return type == "MAT4" ? 16 : type.back() - '0';
}

} // namespace

Accessor::Accessor(const Document& document, int index, std::string_view role, AccessorTypes types,
                   std::optional<DecodedArray> decoded)
    : index_(index) {
    const AccessorLayout& source = document.layouts[index];
    if (std::ranges::count(types, source.type) == 0) fail("accessors[{}] has the wrong type for {}", index, role);
    if (source.count == 0) fail("accessors[{}] is empty", index);
    components_ = components_in(source.type);
    normalized_ = source.normalized;

    if (decoded) {
        take_decoded(std::move(*decoded));
        return;
    }
    if (source.start.view >= 0) elements_ = locate(document, source.start, source.count, components_);
    if (!source.is_read_in_place()) make_dense(document, source);
}

void Accessor::take_decoded(DecodedArray decoded) {
    if (decoded.components != components_) {
        fail("accessors[{}] has {} components, but its Draco data has {}", index_, components_, decoded.components);
    }
    const size_t size = element_size(decoded.component_type, components_);
    dense_ = std::move(decoded.bytes);
    elements_ = {dense_.data(), dense_.size() / size, size, decoded.component_type};
}

size_t Accessor::element_size(int component_type, int components) const {
    size_t size = 0;
    if (!with_component(component_type, [&](auto component) { size = sizeof component * components; })) {
        fail("accessors[{}] has the unknown component type {}", index_, component_type);
    }
    return size;
}

Accessor::Elements Accessor::locate(const Document& document, const ArrayStart& start, size_t count,
                                    int components) const {
    const size_t size = element_size(start.component_type, components);
    const auto& [bytes, given_stride] = document.buffers.view(start.view);
    const size_t stride = given_stride > 0 ? given_stride : size;
    if (stride < size) fail("accessors[{}] has elements of {} bytes only {} bytes apart", index_, size, stride);

    const uint64_t end = start.offset + uint64_t{stride} * (count - 1) + size;
    if (end > bytes.size()) fail("accessors[{}] ends at byte {}, past its buffer view's {}", index_, end, bytes.size());
    return {bytes.data() + start.offset, count, stride, start.component_type};
}

void Accessor::make_dense(const Document& document, const AccessorLayout& source) {
    if (source.count > document.buffers.element_limit()) {
        fail("accessors[{}] has {} elements, far more than the file holds data for", index_, source.count);
    }
    const size_t size = element_size(source.start.component_type, components_);
    dense_.resize(source.count * size);
    const auto copy = [&](const Elements& from, size_t element, size_t to) {
        std::memcpy(&dense_[to * size], from.first + element * from.stride, size);
    };
    for (size_t i = 0; i < elements_.count; ++i) copy(elements_, i, i);
    elements_ = {dense_.data(), source.count, size, source.start.component_type};

    if (source.sparse_count == 0) return;
    const std::vector<uint32_t> targets = to_indices(locate(document, source.sparse_indices, source.sparse_count, 1));
    const Elements values = locate(document, source.sparse_values, source.sparse_count, components_);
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
    if (picks.empty() && is_packed_alike && elements_.component_type == Float32) {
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

std::vector<float> Accessor::read_flat() const {
    std::vector<float> values(count() * components_);
    read_floats({}, reinterpret_cast<uint8_t*>(values.data()), sizeof(float) * components_);
    return values;
}

} // namespace keel::gltf

#pragma once

#include "assets/gltf/document.hpp"

#include <initializer_list>

namespace keel::gltf {

/// Which elements of an accessor to read, in order. Empty for all of them.
using Picks = std::span<const uint32_t>;

/// Which types an accessor may be of, such as "VEC3".
using AccessorTypes = std::initializer_list<std::string_view>;

/// Packed elements that Draco decoded, which stand in for an accessor's own.
struct DecodedArray {
    std::vector<uint8_t> bytes{};
    int component_type = 0;
    int components = 0;
};

/// An array of a document, checked against its buffer. It is read in place unless it is sparse.
class Accessor {
public:
    /// Throws unless it is of one of `types`. `role` is what errors call it.
    Accessor(const Document& document, int index, std::string_view role, AccessorTypes types,
             std::optional<DecodedArray> decoded = {});
    Accessor(Accessor&&) = default;

    size_t count() const { return elements_.count; }

    /// `Value` is a struct of floats. Those past the accessor's own keep their default.
    template <class Value>
    std::vector<Value> read(Picks picks = {}) const {
        std::vector<Value> values(picks.empty() ? count() : picks.size());
        read_floats(picks, reinterpret_cast<uint8_t*>(values.data()), sizeof(Value));
        return values;
    }

    /// Every component of every element.
    std::vector<float> read_flat() const;
    std::vector<uint32_t> read_indices() const { return to_indices(elements_); }

private:
    struct Elements {
        const uint8_t* first = nullptr;
        size_t count = 0;
        size_t stride = 0;
        int component_type = 0;
    };

    size_t element_size(int component_type, int components) const;
    Elements locate(const Document& document, const ArrayStart& start, size_t count, int components) const;
    void take_decoded(DecodedArray decoded);
    void make_dense(const Document& document, const AccessorLayout& source);
    std::vector<uint32_t> to_indices(const Elements& elements) const;
    void read_floats(Picks picks, uint8_t* destination, size_t destination_stride) const;

    int index_;
    int components_;
    bool normalized_;
    Elements elements_;
    std::vector<uint8_t> dense_;
};

} // namespace keel::gltf

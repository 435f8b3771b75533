#pragma once

#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>

namespace keel::detail {

/// A value of any type that rides on a node.
class Attachment {
public:
    virtual ~Attachment() = default;
    /// Null for a type that cannot be copied.
    virtual std::unique_ptr<Attachment> copy() const = 0;
};

template <class T>
class Attached final : public Attachment {
public:
    explicit Attached(T initial) : value(std::move(initial)) {}

    std::unique_ptr<Attachment> copy() const override {
        if constexpr (std::is_copy_constructible_v<T>) {
            return std::make_unique<Attached>(value);
        } else {
            return nullptr;
        }
    }

    T value;
};

} // namespace keel::detail

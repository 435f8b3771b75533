#pragma once

#include "gpu/resources.hpp"

#include <vulkan/vulkan.h>

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>
#include <vector>

namespace keel::gpu {

/// Throws if `result` is an error. `action` reads after "could not".
void check(VkResult result, std::string_view action);

VkFormat to_vulkan(Format format);

template <class Range>
uint32_t count_of(const Range& range) {
    return static_cast<uint32_t>(std::size(range));
}

inline VkExtent2D to_extent(ivec2 size) {
    return {static_cast<uint32_t>(size.x), static_cast<uint32_t>(size.y)};
}

inline VkExtent3D to_extent_3d(ivec2 size) {
    return {static_cast<uint32_t>(size.x), static_cast<uint32_t>(size.y), 1};
}

/// Calls one of Vulkan's listing functions for the count, then for the items.
template <class Item, class Function, class... Arguments>
std::vector<Item> list_of(Function function, Arguments... arguments) {
    uint32_t count = 0;
    const auto ask = [&](Item* items) {
        if constexpr (std::is_void_v<decltype(function(arguments..., &count, items))>) {
            function(arguments..., &count, items);
        } else {
            // That is the loader's word for a driver that has no device, which the caller explains better.
            const VkResult result = function(arguments..., &count, items);
            if (result != VK_ERROR_INITIALIZATION_FAILED) check(result, "ask the driver what it offers");
        }
    };
    ask(nullptr);
    std::vector<Item> items(count);
    if (count > 0) ask(items.data());
    items.resize(count);
    return items;
}

inline bool has_extension(std::span<const VkExtensionProperties> extensions, std::string_view name) {
    return std::ranges::any_of(extensions, [&](const auto& extension) { return extension.extensionName == name; });
}

/// A Vulkan handle with the call that destroys it.
template <class Handle>
class Owned {
public:
    Owned() = default;
    Owned(Handle handle, std::function<void(Handle)> destroy) : handle_(handle), destroy_(std::move(destroy)) {}
    Owned(Owned&& other) noexcept { *this = std::move(other); }
    Owned& operator=(Owned&& other) noexcept {
        std::swap(handle_, other.handle_);
        destroy_.swap(other.destroy_);
        return *this;
    }
    ~Owned() {
        if (handle_ != VK_NULL_HANDLE) destroy_(handle_);
    }

    Handle get() const { return handle_; }
    const Handle* address() const { return &handle_; }

private:
    Handle handle_ = VK_NULL_HANDLE;
    std::function<void(Handle)> destroy_;
};

/// Makes a child of `parent` with a vkCreate function, to be destroyed with the matching vkDestroy.
template <auto Create, auto Destroy, class Handle, class Parent, class Info>
Owned<Handle> create_owned(Parent parent, const Info& info, std::string_view action) {
    Handle handle = VK_NULL_HANDLE;
    check(Create(parent, &info, nullptr, &handle), action);
    return {handle, [parent](Handle owned) { Destroy(parent, owned, nullptr); }};
}

Owned<VkSemaphore> create_semaphore(VkDevice device);

} // namespace keel::gpu

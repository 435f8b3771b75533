#pragma once

#include <memory>
#include <unordered_map>

namespace keel {

/// Keeps a `Copy` of each piece of shared `Data` for as long as anyone else holds the data.
template <class Data, class Copy>
class SharedCache {
public:
    /// The copy of `data`, from `make()` if there is none yet.
    template <class Make>
    Copy& get(const std::shared_ptr<const Data>& data, Make&& make) {
        auto found = entries_.find(data.get());
        if (found == entries_.end()) found = entries_.emplace(data.get(), Entry{data, make()}).first;
        return found->second.copy;
    }

    /// Call it before each frame, because new data may have taken the address of data that is gone.
    void drop_unused() {
        std::erase_if(entries_, [](const auto& entry) { return entry.second.data.expired(); });
    }

private:
    struct Entry {
        std::weak_ptr<const Data> data;
        Copy copy;
    };

    std::unordered_map<const Data*, Entry> entries_;
};

} // namespace keel

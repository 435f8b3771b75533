#pragma once

#include <keel/scene/scene.hpp>

#include <map>

namespace keel {

/// Numbers names past the highest that the level has with the same stem. "Tree 12" is the twelfth "Tree", and "Tree"
/// the first.
class NameNumbers {
public:
    /// For `names`, and any others with their stems.
    NameNumbers(const Scene& scene, std::span<const std::string> names);

    /// Higher each time.
    std::string next(std::string_view name);

private:
    std::map<std::string, uint64_t, std::less<>> highest_by_stem_;
};

/// `name` if no node of the level has it, or else the next by `NameNumbers`.
std::string unused_node_name(const Scene& scene, const std::string& name);

} // namespace keel

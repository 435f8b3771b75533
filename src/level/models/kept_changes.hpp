#pragma once

#include "gameplay/fields/value.hpp"

#include <filesystem>

// What a level file said of a model that is missing or has changed, which is kept for the next save.
namespace keel {

/// Attached to a node that stands in for a part which its model does not have, and carries that part's changes.
struct MissingPart {
    std::filesystem::path model;
    std::string address;
    bool was_in_place = true;
    /// Those that the file had. They are changes even where they are an empty node's defaults.
    std::vector<std::string> keys{};
};

/// Attached to the top of a placed model: the addresses of removed parts that the model does not have.
struct KeptRemovals {
    std::vector<std::string> addresses;
};

/// The `late_node_keys` of a node that there was nothing to apply to.
struct KeptKeys {
    Value keys{Value::Object()};
    std::vector<uint8_t> skin_bytes{};
};

} // namespace keel

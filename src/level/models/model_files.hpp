#pragma once

#include "gameplay/fields/value.hpp"
#include "level/models/part_addresses.hpp"

#include <set>

namespace keel {

/// A model that a level places, read once. One that cannot be read is a magenta box, with a warning.
struct ModelFile {
    ModelFile(const std::filesystem::path& path, Facing faces);

    std::optional<uint32_t> find_part(std::string_view address);
    /// Says once that the model lacks something that the level has kept for it.
    void warn_of_lacking(const std::string& what);

    /// Without its lights and cameras, which take their turns among the level's.
    Model model;
    /// Those, by part, as a level file would have them.
    std::vector<std::pair<uint32_t, Value::Object>> components;

private:
    bool is_missing_ = false;
    std::optional<PartAddresses> addresses_;
    std::set<std::string> warned_;
};

} // namespace keel

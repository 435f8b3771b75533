#pragma once

#include <keel/gameplay/components.hpp>

#include "editor/history.hpp"

#include <filesystem>

namespace keel {

/// The level that is being edited. Its scene is the editor's own, in which no behaviour ever runs.
struct Document {
    Scene scene;
    History history;
    /// Read it with `selected_nodes`. The last is the one whose properties show.
    std::vector<Node> selection;
    std::filesystem::path path;
    /// The history's state that the file has. Nothing if the file has none of them.
    std::optional<uint64_t> saved_state;

    bool is_modified() const { return saved_state != history.state(); }
};

} // namespace keel

#pragma once

#include <keel/math/types.hpp>

#include <memory>
#include <utility>

namespace keel {

/// What a dab, a part of a stroke, an undo or a redo did to a terrain.
struct TerrainChange {
    /// Every sample that changed is from column and row `begin` up to, but not including, `end`.
    ivec2 begin{0};
    ivec2 end{0};
    bool heights = false;
    bool paint = false;
};

/// Keeps a listener listening until it is cancelled or destroyed, which is safe at any time: inside a listener, or
/// after the terrain has gone.
class [[nodiscard]] TerrainSubscription {
public:
    TerrainSubscription() = default;
    TerrainSubscription(TerrainSubscription&&) = default;
    TerrainSubscription& operator=(TerrainSubscription&&) = default;

    void cancel() { token_.reset(); }

    /// For Keel's own modules.
    explicit TerrainSubscription(std::shared_ptr<void> token) : token_(std::move(token)) {}

private:
    std::shared_ptr<void> token_;
};

} // namespace keel

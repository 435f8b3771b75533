#pragma once

#include <optional>

namespace keel {

enum class ShadowQuality {
    Low,  ///< Up to 4 cascades of 1024 texels a side, with a narrow filter.
    High, ///< Up to 5 cascades of 2048, with a wide one.
};

/// How the sun's shadows are drawn. To have none, clear `DirectionalLight::shadows` or `enabled`.
struct ShadowOptions {
    bool enabled = true;
    /// Unset, it is High for a GPU and Low for a software driver.
    std::optional<ShadowQuality> quality{};
    /// If set, shadows have faded out by this many metres from the eye, which saves time. It must be above 0.
    std::optional<float> max_distance{};
};

} // namespace keel

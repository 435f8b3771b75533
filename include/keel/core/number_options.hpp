#pragma once

namespace keel {

/// How the inspector edits a number, a vector or an angle (in degrees).
struct NumberOptions {
    float step = 0.05f; ///< For each pixel that the field is dragged.
    float min = -1e9f;
    float max = 1e9f;
};

} // namespace keel

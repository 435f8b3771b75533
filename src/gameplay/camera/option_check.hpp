#pragma once

#include <keel/math/types.hpp>

#include "core/fail.hpp"

#include <optional>

namespace keel {

/// Refuses impossible options in the name of one call.
struct OptionCheck {
    /// Keeps sums and squares of options far from overflow.
    static constexpr float largest = 1e9f;

    const char* call;

    void within(const char* name, float value, float least, float most = largest) const {
        if (value >= least && value <= most) return;
        fail("Camera::{}: {} must be within {:g}..{:g}, not {}", call, name, least, most, value);
    }
    void within(const char* name, vec3 value, float least) const {
        for (int axis = 0; axis < 3; ++axis) within(name, value[axis], least);
    }
    void finite(const char* name, auto value) const { within(name, value, -largest); }
    void positive(const char* name, float value) const { within(name, value, 1 / largest); }
    void clearance(std::optional<float> value) const { within("the clearance", value.value_or(0), 0); }

    /// The options that all rigs with a target have.
    void tracking(const auto& options) const {
        if (!(options.rate >= 0)) fail("Camera::{}: the rate must be 0 or more, not {}", call, options.rate);
        within("the blend", options.blend, 0);
        clearance(options.clearance);
        if (!options.walls) return;
        within("the walls' least_size", options.walls->least_size, 0);
        within("the walls' rate", options.walls->rate, 0, std::numeric_limits<float>::infinity());
    }
};

} // namespace keel

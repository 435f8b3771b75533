#pragma once

#include <keel/gameplay/fields.hpp>

#include "inspector/panel_rows.hpp"

// Rows for the numbers that `Panel` has none for. Each returns whether the user changed it.
namespace keel {

/// Up to four. With `is_whole` they are dragged by whole steps, but a fraction can still be typed.
bool drag_numbers(Panel::Rows& rows, std::string_view label, std::span<double> values, const FieldOptions& options,
                  bool is_whole = false);

/// See `Fields::integer`. A limit of the options that is left as it is does not count.
bool drag_integer(Panel::Rows& rows, std::string_view label, int64_t& value, int64_t least, uint64_t most,
                  const FieldOptions& options);

/// One that is brighter than white, or `may_glow`, has a second row for its brightness.
bool edit_bright_color(Panel& panel, std::string_view label, Color& color, bool may_glow);

/// Edits a rotation in degrees about X, Y and Z.
class RotationRow {
public:
    bool draw(Panel& panel, std::string_view label, quat& rotation);
    /// Says what the last edit was stored as, if it has been rounded since.
    void stands_for(const quat& rotation) { rotation_ = rotation; }

private:
    // Many sets of angles give one rotation, so those that were typed are kept for as long as it stays the same.
    vec3 degrees_{0};
    quat rotation_ = no_rotation;
};

} // namespace keel

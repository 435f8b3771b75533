#pragma once

#include <keel/core/number_options.hpp>
#include <keel/math/angle.hpp>
#include <keel/math/color.hpp>

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace keel {

/// One of the inspector's panels, while it is being drawn. Each call adds a row, and returns whether the user changed
/// its value. An edit is always finite and within its range. Text is UTF-8 and shown as it is; labels may repeat.
/// A range that is inside out or beyond a billion either way throws.
class Panel {
public:
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;

    /// Wrapped to the panel's width.
    void text(std::string_view text);
    /// A value that cannot be edited.
    void text(std::string_view label, std::string_view text);
    /// Starts a group of rows.
    void heading(std::string_view title);

    /// Returns whether it was clicked.
    bool button(std::string_view label);
    bool checkbox(std::string_view label, bool& value);
    bool slider(std::string_view label, float& value, float min, float max);
    bool slider(std::string_view label, int& value, int min, int max);
    bool color(std::string_view label, Color& value);
    bool text_field(std::string_view label, std::string& value);

    // These are dragged, or clicked and typed in.

    bool number(std::string_view label, float& value, const NumberOptions& options = {});
    bool number(std::string_view label, int& value, const NumberOptions& options = {});
    bool vector(std::string_view label, vec2& value, const NumberOptions& options = {});
    bool vector(std::string_view label, vec3& value, const NumberOptions& options = {});
    /// The field and its options are in degrees.
    bool angle(std::string_view label, Angle& value, const NumberOptions& options = {.step = 0.5f});

    /// `index` counts from 0 through `names`.
    bool choice(std::string_view label, int& index, const std::vector<std::string_view>& names);
    template <class Enum>
        requires std::is_enum_v<Enum>
    bool choice(std::string_view label, Enum& value, const std::vector<std::string_view>& names) {
        int index = static_cast<int>(value);
        const bool changed = choice(label, index, names);
        value = static_cast<Enum>(index);
        return changed;
    }

    /// For Keel's own modules.
    struct Rows;
    explicit Panel(Rows& rows) : rows_(rows) {}
    Rows& rows() const { return rows_; }

private:
    Rows& rows_;
};

} // namespace keel

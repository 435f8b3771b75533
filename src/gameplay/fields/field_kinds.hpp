#pragma once

#include <keel/core/error.hpp>
#include <keel/gameplay/keel_fields.hpp>

// What the descriptions of Keel's own types share.
namespace keel::field {

inline constexpr FieldOptions amount{.min = 0};
inline constexpr FieldOptions fine_amount{.step = 0.01f, .min = 0};
inline constexpr FieldOptions above_zero{.min = 0.001f};
inline constexpr FieldOptions share{.step = 0.005f, .min = 0, .max = 1};
inline constexpr FieldOptions fine{.step = 0.01f};
inline constexpr FieldOptions turn{.step = 0.5f};
inline constexpr FieldOptions turning_speed{.step = 1, .min = 0};
inline constexpr FieldOptions up_to_right_angle{.step = 0.25f, .min = 0, .max = 90};
inline constexpr FieldOptions either_side_of_level{.step = 0.25f, .min = -90, .max = 90};
inline constexpr float infinity = std::numeric_limits<float>::infinity();

/// A field that is null while it is `special`, and begins at `start` when it is given a value.
template <class T>
void null_for(Fields& fields, std::string_view name, T& value, const T& special, const T& start,
              const FieldOptions& options = {}) {
    fields.maybe(name, value != special, [&](bool present) {
        if (!present) {
            value = special;
            return;
        }
        if (value == special) value = start;
        fields(name, value, options);
    });
}

/// An optional field that begins at `start`, where zero would be of no use.
template <class T>
void starting_at(Fields& fields, std::string_view name, std::optional<T>& value, const T& start,
                 const FieldOptions& options = {}) {
    fields.maybe(name, value.has_value(), [&](bool present) {
        if (!present) {
            value.reset();
            return;
        }
        if (!value) value = start;
        fields(name, *value, options);
    });
}

/// Runs `check` on what was `edited`. A fault that it had `before` passes, as a game may write anything in place, and
/// merely looking at that must not throw.
template <class T, class Check>
void check_edit(const T& before, const T& edited, Check check) {
    try {
        check(edited);
    } catch (const Error& fault) {
        try {
            check(before);
        } catch (const Error& old_fault) {
            if (std::string_view(old_fault.what()) == fault.what()) return;
        }
        throw;
    }
}

} // namespace keel::field

#pragma once

#include <keel/input/event.hpp>

namespace keel {

/// Throws, naming `source`, if the event holds a value that no device gives.
void check_event(const InputEvent& event, std::string_view source);

/// Throws, naming `source`, unless `pad` is the number of a pad.
void check_pad(int pad, std::string_view source);
/// Throws, naming `source`, unless `axis` is one of the named ones.
void check_axis(PadAxis axis, std::string_view source);

} // namespace keel

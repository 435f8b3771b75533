#pragma once

#include <string_view>

namespace keel {

/// Writes one line to standard error about something that Keel carried on past. Safe from any thread.
void log_warning(std::string_view message);

} // namespace keel

#pragma once

#include <keel/core/error.hpp>

#include <fmt/core.h>

namespace keel {

/// Throws a keel::Error. The message reads "file or call: cause", on one line.
template <class... Arguments>
[[noreturn]] void fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    throw Error(fmt::format(format, std::forward<Arguments>(arguments)...));
}

} // namespace keel

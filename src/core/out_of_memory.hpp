#pragma once

#include "core/fail.hpp"

#include <new>

namespace keel {

/// What a reader makes of std::bad_alloc: a file within every limit can still be too much for the computer.
[[noreturn]] inline void fail_for_memory(std::string_view name) {
    fail("{}: there is not enough memory to load it", name);
}

} // namespace keel

#include <keel/core/log.hpp>

#include <fmt/core.h>

namespace keel {

void log_warning(std::string_view message) {
    fmt::print(stderr, "keel: warning: {}\n", message);
}

} // namespace keel

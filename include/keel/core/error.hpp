#pragma once

#include <stdexcept>

namespace keel {

/// Bad data or misuse. The message is one line that names the file or call, then the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace keel

#pragma once

#include <exception>

namespace keel {

/// While one exists, a keel::Error that nothing catches prints one line and ends the program with status 1.
/// Any other reason to terminate goes to the handler that was there before.
class ErrorExit {
public:
    ErrorExit();
    ~ErrorExit();
    ErrorExit(const ErrorExit&) = delete;
    ErrorExit& operator=(const ErrorExit&) = delete;

private:
    std::terminate_handler replaced_;
    int exceptions_at_start_ = std::uncaught_exceptions();
};

} // namespace keel

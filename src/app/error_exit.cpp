#include "app/error_exit.hpp"

#include <keel/core/error.hpp>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <new>

namespace keel {
namespace {

// A terminate handler belongs to the process and takes no argument, so this cannot live in an object.
std::atomic<std::terminate_handler> programs_own_handler{nullptr};

[[noreturn]] void pass_on() {
    if (const std::terminate_handler handler = programs_own_handler) handler();
    std::abort();
}

[[noreturn]] void exit_saying(const char* message) {
    std::fprintf(stderr, "error: %s\n", message);
    std::fflush(nullptr);
    // Worker and driver threads may still be running, so static destructors must not.
    std::_Exit(1);
}

[[noreturn]] void exit_on_error() {
    const std::exception_ptr uncaught = std::current_exception();
    if (!uncaught) pass_on();
    try {
        std::rethrow_exception(uncaught);
    } catch (const Error& error) {
        exit_saying(error.what());
    } catch (const std::bad_alloc&) {
        exit_saying("out of memory");
    } catch (...) {
        pass_on();
    }
}

} // namespace

ErrorExit::ErrorExit() : replaced_(std::set_terminate(exit_on_error)) {
    if (replaced_ != exit_on_error) programs_own_handler = replaced_;
}

ErrorExit::~ErrorExit() {
    // The stack may unwind before the program terminates, and then the handler has yet to do its work.
    const bool unwinding = std::uncaught_exceptions() > exceptions_at_start_;
    if (!unwinding && std::get_terminate() == exit_on_error) std::set_terminate(replaced_);
}

} // namespace keel

#pragma once

#include "support/scratch_folder.hpp"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <optional>
#include <stdexcept>
#include <thread>

namespace keel::test {

/// Sets an environment variable, or removes it if `value` is null, until the end of the scope.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const char* value) : name_(name) {
        if (const char* before = std::getenv(name)) before_ = before;
        set(value);
    }
    ~ScopedVariable() { set(before_ ? before_->c_str() : nullptr); }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;

    void set(const char* value) const { value != nullptr ? setenv(name_, value, 1) : unsetenv(name_); }

private:
    const char* name_;
    std::optional<std::string> before_;
};

/// While one exists, this process and those it starts cannot find the desktop.
struct NoDisplay {
    ScopedVariable x11{"DISPLAY", nullptr};
    ScopedVariable wayland{"WAYLAND_DISPLAY", nullptr};
    ScopedVariable driver{"SDL_VIDEODRIVER", nullptr};
};

/// An X server of a test's own, with no window manager. While it exists, windows open on it.
class VirtualDisplay {
public:
    VirtualDisplay() {
        // The shell stops the server when its input closes, which also happens if the test crashes.
        const std::string command =
            "Xvfb -displayfd 3 -screen 0 1920x1080x24 -nolisten tcp -noreset -extension GLX 3>'" +
            (folder_ / "number").string() + "' >/dev/null & read line; kill $!; wait";
        shell_.reset(popen(command.c_str(), "w"));
        environment_.x11.set((":" + wait_for_number()).c_str());
    }

    /// Runs xdotool on this display, and waits for it.
    void xdotool(const std::string& arguments) const {
        if (std::system(("xdotool " + arguments).c_str()) != 0)
            throw std::runtime_error("failed: xdotool " + arguments);
    }

private:
    struct Close {
        void operator()(std::FILE* pipe) const { pclose(pipe); }
    };

    std::string wait_for_number() const {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
        while (std::chrono::steady_clock::now() < deadline) {
            std::ifstream file(folder_ / "number");
            std::string number;
            if (std::getline(file, number) && !file.eof()) return number;
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
        throw std::runtime_error("Xvfb did not start; `./run install test` installs it");
    }

    NoDisplay environment_;
    ScratchFolder folder_;
    std::unique_ptr<std::FILE, Close> shell_;
};

} // namespace keel::test

#pragma once

#include <keel/input/key.hpp>

#include <functional>
#include <optional>
#include <span>
#include <string>

namespace keel {

class Workbench;

struct Shortcut {
    Key key{};
    bool control = false;
    bool shift = false;

    bool operator==(const Shortcut&) const = default;
    /// Such as "Ctrl+Shift+Z".
    std::string text() const;
};

/// Something that the user can ask for. The menus, the keys and the list of shortcuts are all made from these.
struct Command {
    std::string_view menu;
    std::string_view label;
    std::function<void(Workbench&)> run;
    std::optional<Shortcut> shortcut{};
    std::optional<Shortcut> second_shortcut{};
    bool (*is_enabled)(Workbench&) = nullptr;
    std::function<bool(Workbench&)> is_ticked{};
    bool starts_group = false;
    bool repeats = false; ///< While its key is held.
    /// A field that is being typed in has its own keys, but saving, quitting and playing must never be swallowed.
    bool works_while_typing = false;
};

/// In the order of the menus.
std::span<const Command> editor_commands();
/// Null if it is no command's.
const Command* command_for(const Shortcut& shortcut);
/// If it is enabled. Any drag ends first, and what it throws shows in the status bar.
void run_command(const Command& command, Workbench& bench);

} // namespace keel

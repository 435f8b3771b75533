#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

namespace keel {

class Gui;

/// The content of a dialog that picks a level's file.
class FileBrowser {
public:
    enum class Purpose { Open, Save };

    struct Entry {
        std::string name;
        bool is_folder = false;
    };

    FileBrowser(Purpose purpose, const std::filesystem::path& folder, std::string_view name);

    void draw(Gui& gui);
    /// Goes into a folder, or chooses a file, with ".json" added. The name may be a relative or an absolute path.
    void enter(std::string_view name);

    /// Folders and then levels, of which some may have only a recovery file.
    const std::vector<Entry>& entries() const { return entries_; }
    /// Whether a file was chosen or the dialog cancelled.
    bool is_done() const { return is_done_; }
    /// Absolute, or empty.
    const std::filesystem::path& chosen() const { return chosen_; }

private:
    static constexpr size_t longest_name = 4096;

    void go_to(const std::filesystem::path& folder);
    void set_name(std::string_view name);
    void draw_folder_row(Gui& gui);
    void draw_entries(Gui& gui);
    void draw_name_field(Gui& gui);

    Purpose purpose_;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::string highlighted_;
    std::array<char, longest_name> name_{};
    std::string problem_;
    bool wants_focus_ = true;
    bool is_done_ = false;
    std::filesystem::path chosen_;
};

} // namespace keel

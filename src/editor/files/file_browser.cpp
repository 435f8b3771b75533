#include "editor/files/file_browser.hpp"

#include <keel/core/files.hpp>

#include "editor/files/dialog.hpp"
#include "editor/files/recovery.hpp"
#include "inspector/keyboard_focus.hpp"
#include "inspector/panel_rows.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace keel {
namespace {

bool has_level_extension(const std::filesystem::path& file) {
    return lowercase_extension(file) == ".json";
}

std::optional<FileBrowser::Entry> browser_entry_for(const std::filesystem::directory_entry& found) {
    std::filesystem::path name = found.path().filename();
    if (to_utf8(name).starts_with('.')) return std::nullopt;
    std::error_code ignored;
    if (found.is_directory(ignored)) {
        if (name.extension() == ".data") return std::nullopt;
        return FileBrowser::Entry{to_utf8(name), true};
    }
    if (name == recovery_path(name.stem())) name = name.stem();
    if (!has_level_extension(name)) return std::nullopt;
    return FileBrowser::Entry{to_utf8(name)};
}

void sort_browser_entries(std::vector<FileBrowser::Entry>& entries) {
    const auto fold = [](unsigned char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    std::ranges::sort(entries, {}, &FileBrowser::Entry::name);
    const auto same_name = [](const FileBrowser::Entry& a, const FileBrowser::Entry& b) { return a.name == b.name; };
    entries.erase(std::unique(entries.begin(), entries.end(), same_name), entries.end());
    std::ranges::sort(entries, [&](const FileBrowser::Entry& a, const FileBrowser::Entry& b) {
        if (a.is_folder != b.is_folder) return a.is_folder;
        if (std::ranges::equal(a.name, b.name, {}, fold, fold)) return a.name < b.name;
        return std::ranges::lexicographical_compare(a.name, b.name, {}, fold, fold);
    });
}

/// A folder or a page, at the left of the item just made.
void draw_browser_icon(bool is_folder) {
    constexpr ImU32 folder_color = IM_COL32(222, 184, 106, 255);
    const float line = ImGui::GetFontSize();
    const ImVec2 corner(ImGui::GetItemRectMin().x, (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y - line) / 2);
    const auto at = [&](float x, float y) {
        return ImVec2(std::round(corner.x + x * line), std::round(corner.y + y * line));
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (is_folder) {
        list.AddRectFilled(at(0.5f, 0.1f), at(1, 0.4f), folder_color, 1);
        list.AddRectFilled(at(0.5f, 0.25f), at(1.55f, 0.95f), folder_color, 1);
    } else {
        list.AddRect(at(0.65f, 0.05f), at(1.4f, 1), ImGui::GetColorU32(ImGuiCol_CheckMark), 1);
    }
}

} // namespace

FileBrowser::FileBrowser(Purpose purpose, const std::filesystem::path& folder, std::string_view name)
    : purpose_(purpose) {
    go_to(folder);
    set_name(name);
}

void FileBrowser::set_name(std::string_view name) {
    name_.fill('\0');
    name.copy(name_.data(), name_.size() - 1);
}

void FileBrowser::go_to(const std::filesystem::path& folder) {
    folder_ = folder.has_filename() ? folder : folder.parent_path();
    entries_.clear();
    highlighted_.clear();
    std::error_code error;
    for (std::filesystem::directory_iterator found(folder_, error), end; !error && found != end;
         found.increment(error)) {
        if (std::optional<Entry> entry = browser_entry_for(*found)) entries_.push_back(std::move(*entry));
    }
    sort_browser_entries(entries_);
    problem_ = error ? "This folder cannot be read: " + error.message() : "";
    wants_focus_ = true;
}

void FileBrowser::enter(std::string_view name) {
    wants_focus_ = true;
    if (name.empty()) return;
    std::filesystem::path path = (folder_ / path_from_utf8(name)).lexically_normal();
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        if (name == name_.data()) set_name({});
        go_to(path);
        return;
    }
    if (!path.has_filename()) {
        problem_ = to_utf8(path) + ": no such folder";
        return;
    }
    if (!has_level_extension(path)) path += ".json";
    if (purpose_ == Purpose::Open && !is_level_name_taken(path)) {
        problem_ = to_utf8(path) + ": no such file";
        return;
    }
    chosen_ = std::move(path);
    is_done_ = true;
}

void FileBrowser::draw_folder_row(Gui& gui) {
    if (ImGui::ArrowButton("up", ImGuiDir_Up)) go_to(folder_.parent_path());
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    show_wrapped_text(gui, to_utf8(folder_), ImGui::GetColorU32(ImGuiCol_TextDisabled));
}

void FileBrowser::draw_entries(Gui& gui) {
    constexpr float height_in_lines = 17;
    const float line = ImGui::GetFontSize();
    std::string entered;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImGui::GetStyle().FramePadding);
    const float height = std::min(line * height_in_lines, ImGui::GetIO().DisplaySize.y / 2);
    ImGui::BeginChild("entries", {0, height}, true);
    if (entries_.empty()) show_wrapped_text(gui, "No levels here", ImGui::GetColorU32(ImGuiCol_TextDisabled));
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(entries_.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            const Entry& entry = entries_[row];
            // By name, so that a double click's release does not land on a row of the next folder.
            const GuiId id(gui_id_of(entry.name));
            if (ImGui::Selectable("##", entry.name == highlighted_)) {
                highlighted_ = entry.name;
                if (!entry.is_folder || purpose_ == Purpose::Open) set_name(entry.name);
            }
            if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) entered = entry.name;
            draw_browser_icon(entry.is_folder);
            caption_last_item(gui, entry.name, line * 2);
        }
    }
    if (!entered.empty()) ImGui::SetScrollY(0);
    ImGui::EndChild();
    ImGui::PopStyleVar();
    if (!entered.empty()) enter(entered);
}

void FileBrowser::draw_name_field(Gui& gui) {
    // A held button would lose its click to the field.
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) && std::exchange(wants_focus_, false)) focus_next_field();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    ImGui::InputTextWithHint("##name", "A name or a path", name_.data(), name_.size());
    gui.need_glyphs(name_.data());
}

void FileBrowser::draw(Gui& gui) {
    const bool opens = purpose_ == Purpose::Open;
    draw_dialog_title(gui, opens ? "Open a level" : "Save the level as");
    draw_folder_row(gui);
    draw_entries(gui);
    draw_name_field(gui);
    // The line is always there, so that the box does not jump.
    draw_dialog_error(gui, problem_.empty() ? " " : problem_);
    const std::array<Answer, 2> answers{
        {{opens ? "Open" : "Save", Answer::Shortcut::Enter, [this] { enter(std::string(name_.data())); }},
         {"Cancel", Answer::Shortcut::Escape, [this] { is_done_ = true; }}}};
    if (const std::optional<size_t> answer = draw_answers(answers)) answers[*answer].action();
}

} // namespace keel

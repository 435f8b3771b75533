#pragma once

#include <keel/scene/paint_list.hpp>

#include <imgui.h>

#include <deque>
#include <memory>
#include <string_view>

namespace keel {

/// One Dear ImGui context, with Keel's look and font.
class Gui {
public:
    /// Makes a Gui's context ImGui's current one for a while, so that a program may have contexts of its own.
    class Use {
    public:
        explicit Use(const Gui& gui) { ImGui::SetCurrentContext(gui.context_); }
        ~Use() { ImGui::SetCurrentContext(before_); }
        Use(const Use&) = delete;
        Use& operator=(const Use&) = delete;

    private:
        ImGuiContext* before_ = ImGui::GetCurrentContext();
    };

    Gui();
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// Has the glyphs of `text` made for the next pass. All of Korean at once would take too long.
    void need_glyphs(std::string_view text);
    bool lacks_glyphs() const;
    /// For `ImGui::Image`, until the next pass begins.
    ImTextureID picture_id(const Texture& texture);

    // These need the context to be in use.

    /// `ImGui::Render` ends it.
    void begin_pass(ivec2 size, float seconds);
    /// Replaces `list` with what the last pass drew.
    void paint(PaintList& list) const;

private:
    void build_font();

    ImGuiContext* context_ = nullptr;
    float scale_ = 0;
    ImFontGlyphRangesBuilder needed_;
    ImFontGlyphRangesBuilder built_;
    ImVector<ImWchar> ranges_;
    Texture atlas_;
    std::deque<Texture> pictures_;
};

/// Sets the widgets made while it lives apart from others with the same labels.
class GuiId {
public:
    explicit GuiId(int id) { ImGui::PushID(id); }
    ~GuiId() { ImGui::PopID(); }
    GuiId(const GuiId&) = delete;
    GuiId& operator=(const GuiId&) = delete;
};

} // namespace keel

#include "inspector/gui.hpp"

#include "assets/default_font.hpp"
#include "inspector/theme.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace keel {
namespace {

/// In quarters, so that dragging a window's edge seldom remakes the font.
float gui_scale_for(ivec2 size) {
    constexpr vec2 unscaled_size(1280, 720);
    constexpr float largest = 6;
    const vec2 ratio = vec2(size) / unscaled_size;
    return std::clamp(std::floor(std::min(ratio.x, ratio.y) * 4) / 4, 1.0f, largest);
}

Pixel unpack_gui_color(ImU32 color) {
    const auto channel = [color](int shift) { return static_cast<uint8_t>(color >> shift); };
    return {channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT), channel(IM_COL32_A_SHIFT)};
}

void append_gui_list(const ImDrawList& drawn, const Texture& atlas, PaintList& list) {
    const auto first_vertex = static_cast<uint32_t>(list.vertices.size());
    for (const ImDrawVert& vertex : drawn.VtxBuffer) {
        list.vertices.push_back(
            {{vertex.pos.x, vertex.pos.y, 0}, {vertex.uv.x, vertex.uv.y}, unpack_gui_color(vertex.col)});
    }
    for (const ImDrawCmd& command : drawn.CmdBuffer) {
        const Rect clip{{command.ClipRect.x, command.ClipRect.y}, {command.ClipRect.z, command.ClipRect.w}};
        if (command.ElemCount == 0 || clip.size().x <= 0 || clip.size().y <= 0) continue;
        const auto* picture = std::bit_cast<const Texture*>(command.GetTexID());
        list.batches.push_back(
            {picture ? *picture : atlas, clip, static_cast<uint32_t>(list.indices.size()), command.ElemCount});
        for (const ImDrawIdx index : std::span(drawn.IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
            list.indices.push_back(first_vertex + command.VtxOffset + index);
        }
    }
}

} // namespace

Gui::Gui() {
    const Use restore_after(*this);
    context_ = ImGui::CreateContext();
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    needed_.AddRanges(io.Fonts->GetGlyphRangesDefault());
}

Gui::~Gui() {
    const Use use(*this);
    ImGui::DestroyContext(context_);
}

void Gui::need_glyphs(std::string_view text) {
    if (!text.empty()) needed_.AddText(text.data(), text.data() + text.size());
}

bool Gui::lacks_glyphs() const {
    return !std::ranges::equal(needed_.UsedChars, built_.UsedChars);
}

ImTextureID Gui::picture_id(const Texture& texture) {
    return std::bit_cast<ImTextureID>(&pictures_.emplace_back(texture));
}

void Gui::build_font() {
    constexpr float font_pixels = 13;
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    fonts.Clear();
    built_ = needed_;
    ranges_.clear();
    built_.BuildRanges(&ranges_);

    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    // ImGui only reads a font that it does not own.
    const std::span<const uint8_t> font = default_font_bytes();
    fonts.AddFontFromMemoryTTF(const_cast<uint8_t*>(font.data()), static_cast<int>(font.size()),
                               std::round(font_pixels * scale_), &config, ranges_.Data);

    unsigned char* coverage = nullptr;
    ivec2 size(0);
    fonts.GetTexDataAsAlpha8(&coverage, &size.x, &size.y);
    Image image(size.x, size.y);
    for (Pixel& pixel : image.pixels()) pixel = {255, 255, 255, *coverage++};
    atlas_ = Texture(std::move(image), {.wrap_u = Wrap::Clamp, .wrap_v = Wrap::Clamp, .mipmaps = false});
}

void Gui::begin_pass(ivec2 size, float seconds) {
    const float scale = gui_scale_for(size);
    const bool rescaled = std::exchange(scale_, scale) != scale;
    if (rescaled) ImGui::GetStyle() = inspector_style(scale);
    if (rescaled || lacks_glyphs()) build_font();

    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(std::max(size.x, 1)), static_cast<float>(std::max(size.y, 1))};
    io.DeltaTime = seconds;
    pictures_.clear();
    ImGui::NewFrame();
}

void Gui::paint(PaintList& list) const {
    list.clear();
    const ImDrawData& drawn = *ImGui::GetDrawData();
    for (int i = 0; i < drawn.CmdListsCount; ++i) append_gui_list(*drawn.CmdLists[i], atlas_, list);
}

} // namespace keel

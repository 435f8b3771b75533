#include "inspector/theme.hpp"

#include <initializer_list>

namespace keel {

ImGuiStyle inspector_style(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {8, 6};
    style.FramePadding = {5, 3};
    style.ItemSpacing = {6, 3};
    style.ItemInnerSpacing = {3, 3};
    style.WindowRounding = 5;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 3;
    style.WindowBorderSize = 0;
    style.ScrollbarSize = 10;
    style.ScaleAllSizes(scale);

    const auto paint = [&](ImColor color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = color;
    };
    paint({232, 236, 241}, {ImGuiCol_Text});
    paint({158, 168, 182}, {ImGuiCol_TextDisabled});
    paint({20, 24, 31}, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
    paint({0, 0, 0, 0}, {ImGuiCol_ScrollbarBg});
    paint({0, 0, 0, 130}, {ImGuiCol_ModalWindowDimBg});
    paint({43, 50, 62}, {ImGuiCol_FrameBg, ImGuiCol_Separator});
    paint({58, 68, 85}, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Button});
    paint({38, 72, 108}, {ImGuiCol_Header});
    paint({52, 96, 142},
          {ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive});
    paint({66, 124, 184}, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    paint({120, 186, 255}, {ImGuiCol_CheckMark});
    paint({38, 72, 108}, {ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    paint({58, 68, 85}, {ImGuiCol_Border});
    paint({0, 0, 0, 110}, {ImGuiCol_ModalWindowDimBg});
    return style;
}

} // namespace keel

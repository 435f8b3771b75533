#include "platform/window.hpp"

#include "core/fail.hpp"

#include <SDL.h>
#include <SDL_vulkan.h>

#include <bit>
#include <string_view>
#include <utility>

namespace keel::platform {
namespace {

bool is_set(const char* variable) {
    const char* value = SDL_getenv(variable);
    return value != nullptr && *value != '\0';
}

// Left to itself on a Unix with no desktop, SDL has libwayland print an error and may take over the console.
// Returns false if there is nothing to try.
bool choose_video_drivers() {
    const std::string_view system = SDL_GetPlatform();
    if (is_set("SDL_VIDEODRIVER") || (system != "Linux" && !system.ends_with("BSD"))) return true;
    const bool x11 = is_set("DISPLAY");
    const bool wayland = is_set("WAYLAND_DISPLAY");
    SDL_SetHint(SDL_HINT_VIDEODRIVER, x11 && wayland ? "x11,wayland" : (x11 ? "x11" : "wayland"));
    return x11 || wayland;
}

// These drivers start without complaint and show nothing.
bool is_pretend_driver(std::string_view name) {
    return name == "offscreen" || name == "dummy" || name == "evdev";
}

void set_hints() {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
}

} // namespace

void Window::Destroy::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
}

std::unique_ptr<Window> Window::open(const std::string& title, ivec2 size) {
    std::unique_ptr<Window> opened(new Window());
    if (!choose_video_drivers()) return nullptr;
    set_hints();
    if (!opened->video_.start(SDL_INIT_VIDEO) || is_pretend_driver(SDL_GetCurrentVideoDriver())) return nullptr;

    const Uint32 flags = SDL_WINDOW_VULKAN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    opened->window_.reset(
        SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y, flags));
    if (!opened->window_) {
        fail("Window: cannot be opened: {}. It needs a Vulkan 1.3 driver: install your GPU's, or mesa-vulkan-drivers",
             SDL_GetError());
    }
    // SDL starts with text input on, and an input method would then swallow the keys that steer.
    SDL_StopTextInput();
    opened->pads_.emplace();
    return opened;
}

void Window::show() {
    SDL_ShowWindow(window_.get());
}

void Window::set_title(const std::string& title) {
    SDL_SetWindowTitle(window_.get(), title.c_str());
}

SurfaceSource Window::surface() const {
    SDL_Window* window = window_.get();
    unsigned count = 0;
    SDL_Vulkan_GetInstanceExtensions(window, &count, nullptr);
    std::vector<const char*> names(count);
    if (SDL_Vulkan_GetInstanceExtensions(window, &count, names.data()) != SDL_TRUE) {
        fail("Window: Vulkan cannot draw in it: {}", SDL_GetError());
    }
    const auto create_surface = [window](void* instance) {
        VkSurfaceKHR created{};
        if (SDL_Vulkan_CreateSurface(window, static_cast<VkInstance>(instance), &created) != SDL_TRUE) {
            fail("Window: cannot make its Vulkan surface: {}", SDL_GetError());
        }
        return std::bit_cast<uint64_t>(created);
    };
    return {{names.begin(), names.end()}, create_surface};
}

ivec2 Window::drawable_size() const {
    ivec2 size(0);
    SDL_Vulkan_GetDrawableSize(window_.get(), &size.x, &size.y);
    return size;
}

bool Window::is_drawable() const {
    const bool on_screen = (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) == 0;
    const ivec2 size = drawable_size();
    return on_screen && size.x > 0 && size.y > 0;
}

WindowSize Window::size() const {
    WindowSize size{.pixels = drawable_size()};
    SDL_GetWindowSize(window_.get(), &size.units.x, &size.units.y);
    return size;
}

vec2 Window::units_per_pixel() const {
    const WindowSize now = size();
    return vec2(glm::max(now.units, 1)) / vec2(glm::max(now.pixels, 1));
}

void Window::resize(ivec2 pixels) {
    const ivec2 units = glm::max(ivec2(glm::round(vec2(pixels) * units_per_pixel())), 1);
    SDL_SetWindowSize(window_.get(), units.x, units.y);
}

void Window::capture_mouse(bool wanted) {
    const bool capture = wanted && (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_INPUT_FOCUS) != 0;
    if (capture == std::exchange(captured_, capture)) return;
    SDL_SetRelativeMouseMode(capture ? SDL_TRUE : SDL_FALSE);
    if (capture) pending_.emplace_back(MouseMoveEvent{.position = vec2(drawable_size()) / 2.0f});
}

void Window::set_text_input(const std::optional<TextCaret>& caret) {
    if (caret == caret_) return;
    if (caret) {
        const auto to_units = [this](vec2 pixels) {
            return ivec2(glm::clamp(pixels, vec2(0), vec2(drawable_size())) * units_per_pixel());
        };
        const ivec2 corner = to_units(caret->position);
        const ivec2 extent = to_units(caret->size);
        const SDL_Rect rectangle{corner.x, corner.y, extent.x, extent.y};
        SDL_SetTextInputRect(&rectangle);
        if (!caret_) SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
        pending_.emplace_back(CompositionEvent{});
    }
    caret_ = caret;
}

Key Window::key_as_labelled(Key key) {
    const SDL_Keycode letter = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key));
    if (letter < SDLK_a || letter > SDLK_z) return key;
    return static_cast<Key>(static_cast<int>(Key::A) + letter - SDLK_a);
}

WindowEvents Window::poll() {
    // Pumping first settles the size that the events are scaled by.
    SDL_PumpEvents();
    const WindowSize now = size();

    WindowEvents events{.input = std::exchange(pending_, {})};
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        if (event.type == SDL_QUIT) events.close_requested = true;
        translate_event(event, now, events.input);
        pads_->translate(event, events.input);
        if (event.type == SDL_TEXTEDITING_EXT) SDL_free(event.editExt.text);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
    }
    for (InputEvent& input : events.input) {
        auto* move = std::get_if<MouseMoveEvent>(&input);
        if (captured_ && move != nullptr) move->position = vec2(now.pixels) / 2.0f;
    }
    return events;
}

} // namespace keel::platform

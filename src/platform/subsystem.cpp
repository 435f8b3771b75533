#include "platform/subsystem.hpp"

#include <SDL.h>

namespace keel::platform {

bool Subsystem::start(uint32_t flag) {
    // Ctrl-C must end the program even while it is loading or stuck in a tick.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetMainReady();
    if (SDL_InitSubSystem(flag) == 0) started_ = flag;
    return started_ != 0;
}

Subsystem::~Subsystem() {
    if (started_ != 0) SDL_QuitSubSystem(started_);
    if (SDL_WasInit(0) == 0) SDL_Quit();
}

} // namespace keel::platform

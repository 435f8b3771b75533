// Alone in its file, so that a game which has a copy of stb_vorbis links that one and not both.
#include "assets/sound/vorbis.hpp"

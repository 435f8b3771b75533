#pragma once

// The compiler needs no renderer, so it is part of keel::sim.
#include <keel/glsl/load_shader.hpp>

#include <keel/gpu/surface_source.hpp>

#pragma once

#include <vector>

namespace bench {

/// Metres from a fractal map's lowest sample, which is at 0, to its highest.
inline constexpr float fractal_relief = 300;

/// Heights in metres for cells of 1 m, row by row. Throws unless `side` is one more than a power of two.
std::vector<float> make_fractal_map(int side, unsigned seed);

} // namespace bench

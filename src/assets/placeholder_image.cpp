#include "assets/placeholder_image.hpp"

namespace keel {

Image placeholder_image() {
    constexpr int side = 64;
    constexpr int square = 8;
    constexpr Pixel magenta{255, 0, 255};
    constexpr Pixel purple{96, 0, 96};
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) image.at(x, y) = (x / square + y / square) % 2 == 0 ? magenta : purple;
    }
    return image;
}

} // namespace keel

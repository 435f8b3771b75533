#include "terrain/agreement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace bench {
namespace {

bool shows_ground(keel::Pixel pixel) {
    static const keel::Pixel background = keel::to_pixel(ground_scene::background);
    return pixel != background;
}

} // namespace

double ground_cover(const keel::Image& picture) {
    return double(std::ranges::count_if(picture.pixels(), shows_ground)) / double(picture.pixels().size());
}

void check_same_view(GroundDrawing& ours, GroundDrawing& theirs, const keel::View& view) {
    ours.draw(view);
    theirs.draw(view);
    const keel::Image our_picture = ours.picture();
    const keel::Image their_picture = theirs.picture();
    const double share = 1.0 / double(our_picture.pixels().size());
    double outline_difference = 0;
    double color_difference = 0;
    for (size_t i = 0; i < our_picture.pixels().size(); ++i) {
        const keel::Pixel a = our_picture.pixels()[i];
        const keel::Pixel b = their_picture.pixels()[i];
        if (shows_ground(a) != shows_ground(b)) outline_difference += share;
        color_difference += share * std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
    }
    // Each side strays from the true ground by a few pixels, and filters its normals in its own way.
    const double allowed_outline = plain_look().pixel_error / float(view.size().y);
    constexpr double allowed_color = 10;
    constexpr double least_cover = 0.3;
    if (ground_cover(our_picture) < least_cover || outline_difference > allowed_outline ||
        color_difference > allowed_color) {
        throw std::runtime_error(
            fmt::format("terrain: Keel covers {:.3f} of a picture; OGRE's outline differs over {:.4f} "
                        "of it, and its colours by {:.1f} levels on average",
                        ground_cover(our_picture), outline_difference, color_difference));
    }
}

void check_same_heights(const GroundDrawing& ours, const GroundDrawing& theirs, keel::ivec2 center) {
    constexpr int reach = dab_radius + 2;
    constexpr float tolerance = 1e-3f;
    for (int row = center.y - reach; row <= center.y + reach; ++row) {
        for (int column = center.x - reach; column <= center.x + reach; ++column) {
            const float our_height = ours.height({column, row});
            const float their_height = theirs.height({column, row});
            if (std::abs(our_height - their_height) <= tolerance) continue;
            throw std::runtime_error(fmt::format("terrain: after a dab, sample ({}, {}) is {} in Keel and {} in OGRE",
                                                 column, row, our_height, their_height));
        }
    }
}

} // namespace bench

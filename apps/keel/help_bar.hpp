#pragma once

#include <keel/app/app.hpp>

#include <string>
#include <vector>

namespace keel::cli {

/// A strip across the top of the picture. The app's camera gets the rest, so that it covers nothing.
class HelpBar {
public:
    /// Writes the hints in as many rows as they need. With none, or in a picture too small for them, there is no strip.
    void draw(App& app, const std::vector<std::string>& hints);

private:
    /// It only grows while the picture keeps its size, or the view would jump as the numbers in the hints change.
    float height_ = 0;
    ivec2 picture_size_{};
};

} // namespace keel::cli

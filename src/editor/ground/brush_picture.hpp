#pragma once

#include <keel/inspector/panel.hpp>
#include <keel/terrain/brush.hpp>

#include "editor/asset_list.hpp"

namespace keel {

enum class BuiltInPicture { Mountain, Mesa, Volcano, Blotches };

/// The picture that a brush uses as its shape or its stamp.
class BrushPicture {
public:
    explicit BrushPicture(BuiltInPicture picture);

    /// The row that chooses it. `as_heights` reads a file as a heightmap, and not as brightness times alpha.
    void choose(Panel& panel, const char* label, const AssetList* assets, bool as_heights);

    /// Replaced whenever another picture is chosen.
    const std::shared_ptr<const BrushImage>& image() const { return image_; }

private:
    std::string name_;
    std::shared_ptr<const BrushImage> image_;
};

} // namespace keel

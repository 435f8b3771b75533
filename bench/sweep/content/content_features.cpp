#include "content/areas.hpp"

namespace sweep {

void add_content_features(Features& features) {
    content::add_app(features);
    content::add_meshes(features);
    content::add_asset_files(features);
    content::add_terrain(features);
    content::add_levels(features);
    content::add_sound(features);
    content::add_frames(features);
}

} // namespace sweep

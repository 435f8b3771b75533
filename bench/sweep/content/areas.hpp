#pragma once

#include "feature.hpp"

namespace sweep::content {

void add_app(Features& features);
void add_meshes(Features& features);
void add_asset_files(Features& features);
void add_terrain(Features& features);
void add_levels(Features& features);
void add_sound(Features& features);
void add_frames(Features& features);

} // namespace sweep::content

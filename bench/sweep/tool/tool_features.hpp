#pragma once

#include "feature.hpp"

namespace sweep::tool {

void add_command_features(Features& features);
void add_editor_view_features(Features& features);
void add_editor_edit_features(Features& features);
void add_editor_ground_features(Features& features);
void add_editor_file_features(Features& features);

} // namespace sweep::tool

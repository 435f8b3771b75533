#include "tool/tool_features.hpp"

namespace sweep {

void add_tool_features(Features& features) {
    tool::add_command_features(features);
    tool::add_editor_view_features(features);
    tool::add_editor_edit_features(features);
    tool::add_editor_ground_features(features);
    tool::add_editor_file_features(features);
}

} // namespace sweep

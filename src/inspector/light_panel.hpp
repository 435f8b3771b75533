#pragma once

#include <keel/inspector/panel.hpp>
#include <keel/scene/environment.hpp>
#include <keel/scene/node.hpp>

namespace keel {

/// The rows for each light that the node has.
void edit_lights(Panel& panel, Node node);

void edit_environment(Panel& panel, Environment& environment);

} // namespace keel

#pragma once

#include <keel/assets/model.hpp>

/// A skinned figure 1.8 m tall that faces -Z, with the clips "Idle", "Walk" and "Run".
keel::Model make_figure();

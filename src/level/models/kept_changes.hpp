#pragma once

#include "gameplay/fields/value.hpp"

// What a level file said of a model that is missing or has changed, which is kept for the next save.
namespace keel {

/// The keys of a node's animation that there was nothing to apply to.
struct KeptAnimation {
    Value keys{Value::Object()};
};

} // namespace keel

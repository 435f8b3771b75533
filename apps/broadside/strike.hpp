#pragma once

#include "world.hpp"

namespace broadside {

/// A monster's attack. Its node marks a spot, and when its time is up it hurts a ship that is still there.
/// A child called "fuse" is a decal that grows meanwhile, and one called "missile" is what arrives.
struct Strike : Behaviour {
    enum class Path { Thrown, FromBelow };

    float seconds = 2;
    float radius = 9;
    float damage = 12;
    Path path = Path::Thrown;
    float arc = 20; ///< Metres that the missile climbs, above a straight throw or out of the sea.

    vec3 thrown_from{0};
    float age = 0;

    void describe(Fields& fields);
    void update(Node self, float dt);
    /// The ring again, over the sails that would hide it.
    void draw(Node self, float blend) const;
};

} // namespace broadside

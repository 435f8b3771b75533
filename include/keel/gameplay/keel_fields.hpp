#pragma once

#include <keel/gameplay/fields.hpp>
#include <keel/gameplay/steering.hpp>

// With these, Keel's small types can be fields of your own: `fields("route", route)`. Keys are named as the members
// are. What has no limit or is automatic, such as `at_once`, `auto_size` or the corners of an empty Box, is null.
namespace keel {

struct FlipBook;
struct FollowOptions;
struct FreeOptions;
struct LockOnOptions;
struct OrbitOptions;
struct ShakeOptions;
struct WallOptions;

void describe(Fields& fields, Rect& rect);
void describe(Fields& fields, Box& box);
void describe(Fields& fields, Transform& transform);

void describe(Fields& fields, Route& route);
void describe(Fields& fields, Route2d& route);
void describe(Fields& fields, Steering& steering);
void describe(Fields& fields, Patrol& patrol);
void describe(Fields& fields, GroundOptions& options);
void describe(Fields& fields, TurretLimits& limits);

void describe(Fields& fields, DirectionalLight& light);
void describe(Fields& fields, PointLight& light);
void describe(Fields& fields, SpotLight& light);
void describe(Fields& fields, Decal& decal);
void describe(Fields& fields, Sprite& sprite);
void describe(Fields& fields, FlipBook& book);
void describe(Fields& fields, Emitter& emitter);
void describe(Fields& fields, Water& water);

void describe(Fields& fields, FreeOptions& options);
void describe(Fields& fields, FollowOptions& options);
void describe(Fields& fields, OrbitOptions& options);
void describe(Fields& fields, LockOnOptions& options);
void describe(Fields& fields, WallOptions& options);
void describe(Fields& fields, ShakeOptions& options);

} // namespace keel

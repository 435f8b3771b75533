// The loop that a programmer writes for one game and then tunes: one pass over heap objects, parents first, with dirty
// flags, a TRS matrix built directly, 4-wide products and a box against planes. It checks no input and keeps no
// history.
#include "fleet/workload.hpp"

#include <bit>

#if defined(__x86_64__)
#include <xmmintrin.h>
#define HAND_BEST_INSTRUCTIONS __attribute__((target("avx2,fma")))
#else
#define HAND_BEST_INSTRUCTIONS
#endif

namespace bench {
namespace {

using Float4 = float __attribute__((vector_size(16)));
using Int4 = int __attribute__((vector_size(16)));

struct Columns {
    Float4 x, y, z, w;
};

struct NoHistory {};

template <bool Blending>
struct HandObject {
    Columns world{};
    Float4 half_size{};
    keel::Transform local;
    HandObject* parent = nullptr;
    bool dirty = true;
    bool changed = false;
    [[no_unique_address]] std::conditional_t<Blending, keel::Transform, NoHistory> before{};
};

/// Four planes side by side.
struct PlaneGroup {
    Float4 x, y, z, offset;
    Float4 abs_x, abs_y, abs_z;
};

inline Float4 absolute(Float4 value) {
    return std::bit_cast<Float4>(std::bit_cast<Int4>(value) & 0x7FFFFFFF);
}

inline bool any_negative(Int4 signs) {
#if defined(__x86_64__)
    return _mm_movemask_ps(std::bit_cast<__m128>(signs)) != 0;
#else
    return (signs[0] | signs[1] | signs[2] | signs[3]) < 0;
#endif
}

inline Int4 outside(const PlaneGroup& planes, Float4 center, Float4 half) {
    return std::bit_cast<Int4>(planes.offset + planes.x * center[0] + planes.y * center[1] + planes.z * center[2] +
                               (planes.abs_x * half[0] + planes.abs_y * half[1] + planes.abs_z * half[2]));
}

inline Columns world_of(const keel::Transform& local, const Columns* parent) {
    const keel::quat q = local.rotation;
    const float x2 = q.x + q.x, y2 = q.y + q.y, z2 = q.z + q.z;
    const float xx = q.x * x2, yy = q.y * y2, zz = q.z * z2, xy = q.x * y2, xz = q.x * z2, yz = q.y * z2;
    const float wx = q.w * x2, wy = q.w * y2, wz = q.w * z2;
    const keel::vec3 s = local.scale, p = local.position;
    if (!parent) {
        return {Float4{1 - yy - zz, xy + wz, xz - wy, 0} * s.x, Float4{xy - wz, 1 - xx - zz, yz + wx, 0} * s.y,
                Float4{xz + wy, yz - wx, 1 - xx - yy, 0} * s.z, Float4{p.x, p.y, p.z, 1}};
    }
    const auto& [x, y, z, w] = *parent;
    return {(x * (1 - yy - zz) + y * (xy + wz) + z * (xz - wy)) * s.x,
            (x * (xy - wz) + y * (1 - xx - zz) + z * (yz + wx)) * s.y,
            (x * (xz + wy) + y * (yz - wx) + z * (1 - xx - yy)) * s.z, w + x * p.x + y * p.y + z * p.z};
}

inline keel::Transform between(const keel::Transform& from, const keel::Transform& to, float blend) {
    const float rest = std::copysign(1 - blend, glm::dot(from.rotation, to.rotation));
    return {glm::mix(from.position, to.position, blend), glm::normalize(from.rotation * rest + to.rotation * blend),
            glm::mix(from.scale, to.scale, blend)};
}

template <bool Blending>
class HandFleet final : public BlendingFleet {
public:
    explicit HandFleet(const FleetWorkload& workload) : workload_(workload), visible_(workload.node_count()) {
        const keel::Frustum frustum = workload.view.frustum();
        for (int i = 0; i < 8; ++i) {
            const auto& [normal, offset] = frustum.planes[i % 6];
            PlaneGroup& group = planes_[i / 4];
            group.x[i % 4] = normal.x;
            group.y[i % 4] = normal.y;
            group.z[i % 4] = normal.z;
            group.offset[i % 4] = offset;
        }
        for (PlaneGroup& group : planes_) {
            group = {group.x, group.y, group.z, group.offset, absolute(group.x), absolute(group.y), absolute(group.z)};
        }
        for (const ShipMove& start : workload.ships) {
            Object* parent = nullptr;
            for (const keel::Transform& part : workload.parts) {
                parent = objects_.emplace_back(std::make_unique<Object>(Object{.local = part, .parent = parent})).get();
                if constexpr (Blending) parent->before = part;
            }
            place(start);
        }
    }

    void play(const FleetFrame& frame) override {
        for (const ShipMove& move : frame.moves) place(move);
        update<false>(1);
    }

    void draw_between(float blend) override { update<Blending>(blend); }

    std::vector<keel::mat4> visible() const override {
        std::vector<keel::mat4> matrices;
        matrices.reserve(visible_count_);
        for (size_t i = 0; i < visible_count_; ++i) matrices.push_back(std::bit_cast<keel::mat4>(visible_[i]));
        return matrices;
    }

private:
    using Object = HandObject<Blending>;

    static keel::Transform& edit(Object& object) {
        if constexpr (Blending) object.before = object.local;
        object.dirty = true;
        return object.local;
    }

    void place(const ShipMove& move) {
        const auto* parts = &objects_[move.ship * workload_.parts.size()];
        keel::Transform& hull = edit(*parts[0]);
        hull.position = move.position;
        hull.rotation = move.rotation;
        if (workload_.turrets_turn) edit(*parts[1]).rotation = move.turret_rotation;
    }

    template <bool Between>
    HAND_BEST_INSTRUCTIONS __attribute__((flatten)) void update(float blend) {
        const PlaneGroup sides = planes_[0], ends = planes_[1];
        Columns* next = visible_.data();
        for (const auto& pointer : objects_) {
            Object& object = *pointer;
            object.changed = Between || object.dirty || (object.parent && object.parent->changed);
            if (object.changed) {
                const Columns* parent = object.parent ? &object.parent->world : nullptr;
                if constexpr (Between) {
                    object.world = world_of(between(object.before, object.local, blend), parent);
                } else {
                    object.world = world_of(object.local, parent);
                }
                object.half_size =
                    (absolute(object.world.x) + absolute(object.world.y) + absolute(object.world.z)) * 0.5f;
                object.dirty = false;
            }
            const Float4 center = object.world.w;
            if (!any_negative(outside(sides, center, object.half_size) | outside(ends, center, object.half_size))) {
                *next++ = object.world;
            }
        }
        visible_count_ = next - visible_.data();
    }

    const FleetWorkload& workload_;
    PlaneGroup planes_[2]{};
    std::vector<std::unique_ptr<Object>> objects_;
    std::vector<Columns> visible_;
    size_t visible_count_ = 0;
};

} // namespace

std::unique_ptr<Fleet> make_hand_fleet(const FleetWorkload& workload) {
    return std::make_unique<HandFleet<false>>(workload);
}

std::unique_ptr<BlendingFleet> make_blending_hand_fleet(const FleetWorkload& workload) {
    return std::make_unique<HandFleet<true>>(workload);
}

} // namespace bench

#include "gameplay/fields/camera_component.hpp"

#include "core/fail.hpp"
#include "gameplay/camera/bounds.hpp"
#include "gameplay/camera/camera_state.hpp"
#include "gameplay/fields/field_kinds.hpp"

namespace keel {
namespace {

using RigOptions = decltype(CameraRig::options);

struct LastingCamera {
    Lens lens; ///< Without the rig's widening.
    double widening = 1;
    bool is_2d = false;
    float unzoomed_height = Lens().height;
    CameraBounds bounds{};
    CameraRig rig{};
};

LastingCamera lasting_camera_of(Node node) {
    LastingCamera camera{node.get<Lens>()};
    const auto* state = node.try_get<CameraState>();
    if (!state) return camera;

    if (const float own_height = state->own_height(camera.lens); own_height > 0) {
        if (own_height != camera.lens.height) camera.widening = double{camera.lens.height} / own_height;
        camera.lens.height = own_height;
    }
    camera.is_2d = state->set_for_2d;
    camera.unzoomed_height = state->unzoomed_height;
    camera.bounds = state->bounds;
    const CameraRig& rig = state->running.rig;
    camera.rig = {rig.options, rig.subject ? rig.subject : Node(), rig.target ? rig.target : Node()};
    return camera;
}

void describe_camera_bounds(Fields& fields, CameraBounds& bounds) {
    constexpr float first_reach = 100;
    field::starting_at(fields, "area", bounds.area, Rect{vec2(-first_reach), vec2(first_reach)});
    fields("level", bounds.level);
    fields.maybe("room", bounds.room.has_value(), [&](bool present) {
        if (!present) {
            bounds.room.reset();
            return;
        }
        Box& room = bounds.room ? *bounds.room : bounds.room.emplace(Box{vec3(-first_reach), vec3(first_reach)});
        fields.group("room", [&] {
            fields("min", room.min);
            fields("max", room.max);
        });
    });
}

void describe_camera_rig(Fields& fields, CameraRig& rig, bool is_2d) {
    size_t kind = rig.options.index();
    fields.choice("kind", kind, {"none", "free", "follow", "orbit", "lock_on"});
    if (kind != rig.options.index()) {
        const FollowOptions follow = is_2d ? FollowOptions{.offset = vec3(0)} : FollowOptions();
        const std::array<RigOptions, std::variant_size_v<RigOptions>> defaults{std::monostate(), FreeOptions(), follow,
                                                                               OrbitOptions(), LockOnOptions()};
        rig.options = defaults.at(kind);
    }
    const auto tracked = [&](std::string_view name, Node& node, bool is_used) {
        if (is_used) fields(name, node);
        if (!is_used) node = {};
    };
    tracked("subject", rig.subject, kind > RigOptions(FreeOptions()).index());
    tracked("target", rig.target, std::holds_alternative<LockOnOptions>(rig.options));
    std::visit([&](auto& options) { fields.members(options); }, rig.options);
}

void describe_lasting_camera(Fields& fields, LastingCamera& camera) {
    const bool was_flat = camera.lens.projection == Projection::Orthographic;
    fields.choice("projection", camera.lens.projection, {"perspective", "orthographic"});
    if (was_flat && camera.lens.projection == Projection::Perspective && camera.lens.near_plane <= 0) {
        camera.lens.near_plane = Lens().near_plane;
    }
    fields("fov", camera.lens.fov, {.step = 0.25f, .min = 1, .max = 179});
    fields("height", camera.lens.height, field::above_zero);
    fields("near_plane", camera.lens.near_plane, field::fine);
    fields("far_plane", camera.lens.far_plane, {.step = 10});
    fields("is_2d", camera.is_2d);
    fields("unzoomed_height", camera.unzoomed_height, field::above_zero);
    fields("widening", camera.widening, field::above_zero);
    fields.group("rig", [&] { describe_camera_rig(fields, camera.rig, camera.is_2d); });
    fields.group("bounds", [&] { describe_camera_bounds(fields, camera.bounds); });
}

Lens widened_lens(const LastingCamera& camera) {
    Lens lens = camera.lens;
    lens.height =
        static_cast<float>(std::min<double>(lens.height * camera.widening, std::numeric_limits<float>::max()));
    return lens;
}

void check_lasting_camera(Node node, const LastingCamera& camera) {
    if (!(camera.widening > 0)) fail("Camera: the widening must be above 0, not {}", camera.widening);
    if (!(camera.unzoomed_height > 0)) fail("Camera: unzoomed_height must be above 0, not {}", camera.unzoomed_height);
    check_camera_bounds(camera.bounds);
    std::visit(
        [](const auto& options) {
            if constexpr (requires { check_rig(options); }) check_rig(options);
        },
        camera.rig.options);
    if (camera.rig.subject == node || camera.rig.target == node) fail("Camera: a rig cannot track its own camera");
    [[maybe_unused]] const View checked_lens(mat4(1), widened_lens(camera), {1, 1});
}

bool has_same_kind_and_nodes(const CameraRig& one, const CameraRig& other) {
    return one.options.index() == other.options.index() && one.subject == other.subject && one.target == other.target;
}

/// A new kind or subject cuts into place at the next tick. New options alone ease in.
void keep_camera_rig(CameraState& state, const CameraRig& before, const CameraRig& rig) {
    if (has_same_kind_and_nodes(before, rig)) {
        state.running.rig.options = rig.options;
        return;
    }
    state.handover.reset();
    state.running = {rig};
    if (std::holds_alternative<FollowOptions>(rig.options)) state.running.memory = FollowRig();
    if (std::holds_alternative<OrbitOptions>(rig.options)) state.running.memory = OrbitRig();
    if (std::holds_alternative<LockOnOptions>(rig.options)) state.running.memory = LockOnRig();
}

void keep_lasting_camera(Node node, const LastingCamera& before, const LastingCamera& camera) {
    Lens& lens = node.get<Lens>();
    const float height_before = lens.height;
    const bool is_resized = camera.lens.height != before.lens.height || camera.widening != before.widening;
    lens = widened_lens(camera);
    if (!is_resized) lens.height = height_before;

    const bool is_otherwise_the_same = camera.is_2d == before.is_2d && camera.bounds == before.bounds &&
                                       camera.unzoomed_height == before.unzoomed_height &&
                                       camera.rig.options == before.rig.options &&
                                       has_same_kind_and_nodes(camera.rig, before.rig);
    if (!is_resized && is_otherwise_the_same) return;

    CameraState& state = state_of(Camera(node));
    state.plain_height = camera.lens.height;
    state.widened_height = lens.height;
    state.set_for_2d = camera.is_2d;
    state.unzoomed_height = camera.unzoomed_height;
    state.bounds = camera.bounds;
    keep_camera_rig(state, before.rig, camera.rig);
}

} // namespace

ComponentType camera_component() {
    return {.name = "camera",
            .type = &typeid(Lens),
            .attach =
                [](Node node) {
                    node.detach<CameraState>();
                    node.attach(Lens());
                },
            .describe =
                [](Node node, Fields& fields) {
                    const LastingCamera before = lasting_camera_of(node);
                    LastingCamera edited = before;
                    describe_lasting_camera(fields, edited);
                    field::check_edit(before, edited, [&](const auto& camera) { check_lasting_camera(node, camera); });
                    keep_lasting_camera(node, before, edited);
                },
            .detach =
                [](Node node) {
                    node.detach<CameraState>();
                    node.detach<Lens>();
                }};
}

} // namespace keel

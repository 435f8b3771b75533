#include "render/shadow_record.hpp"

#include "render/mesh_material.hpp"
#include "terrain/patch_view.hpp"
#include "visibility/eye_anchor.hpp"

#include <algorithm>

namespace keel {
namespace {

constexpr uint32_t first_painted_slot = 1U << 31;
/// Covers the difference between the CPU's rounding and the GPU's.
constexpr float spare_texels = 2;

template <class T>
bool is_same_object(const std::weak_ptr<T>& a, const std::weak_ptr<T>& b) {
    return !a.owner_before(b) && !b.owner_before(a);
}

bool share_a_texel(gpu::Rectangle a, gpu::Rectangle b) {
    return glm::all(glm::lessThan(glm::max(a.corner, b.corner), glm::min(a.corner + a.size, b.corner + b.size)));
}

} // namespace

CascadeRecord::CascadeRecord(const DrawList& casters, const mat4& clip_matrix)
    : clip_matrix_(clip_matrix), eye_(casters.view.eye()), side_(casters.view.size().x), shapes_(casters.look_count()) {
    for (const PlacedTerrain& placed : casters.terrains) {
        const std::shared_ptr<Heightfield>& field = placed.terrain.heightfield();
        grounds_.push_back({field, field->tiles().revision(), placed.world});
    }
    for (const auto& run : casters.instance_runs) instances_.insert(instances_.end(), run.begin(), run.end());
    uint32_t painted_slot = first_painted_slot;
    for (Instance& instance : instances_) {
        if (instance.look >= casters.looks.size()) instance.slot = painted_slot++;
        if (!shapes_[instance.look].bounds.is_empty()) continue;
        const auto& [mesh, material] = casters.look(instance.look);
        shapes_[instance.look] = {mesh.data(), mesh.bounds(), hole_features(material) != 0};
    }
    for (const DeformedInstance& deformed : casters.deformed.instances) {
        deformed_.include(clip_box(deformed.posed_bounds, deformed.instance.world));
    }
}

Box CascadeRecord::clip_box(const Box& bounds, const Affine& world) const {
    const Box box = bounds.transformed(clip_matrix_ * relative_to(eye_, world).matrix());
    return is_finite(box.size()) ? box : Box{vec3(-1), vec3(1)};
}

gpu::Rectangle CascadeRecord::texels_under(const Box& clip) const {
    const auto side = static_cast<float>(side_);
    const auto to_texel = [&](float x, float y, float spare) {
        return ivec2(glm::clamp((vec2(x, -y) + 1.0f) * (side / 2) + spare, 0.0f, side));
    };
    const ivec2 corner = to_texel(clip.min.x, clip.max.y, -spare_texels);
    return {corner, to_texel(clip.max.x, clip.min.y, spare_texels) - corner};
}

bool CascadeRecord::has_same_setting(const CascadeRecord& before) const {
    const auto is_same_ground = [](const Ground& a, const Ground& b) {
        return is_same_object(a.field, b.field) && a.revision == b.revision && a.world == b.world;
    };
    return clip_matrix_ == before.clip_matrix_ && eye_ == before.eye_ && side_ == before.side_ &&
           std::ranges::equal(grounds_, before.grounds_, is_same_ground);
}

bool CascadeRecord::is_unchanged(const Instance& now, const CascadeRecord& before, const Instance& then) const {
    const Shape& shape = shapes_[now.look];
    const Shape& old_shape = before.shapes_[then.look];
    return std::ranges::equal(now.world.rows, then.world.rows) && now.level == then.level && !shape.has_holes &&
           !old_shape.has_holes && is_same_object(shape.mesh, old_shape.mesh);
}

std::optional<gpu::Rectangle> CascadeRecord::change_since(const CascadeRecord& before) const {
    if (!has_same_setting(before)) return gpu::Rectangle{.size = ivec2(side_)};

    Box changed = deformed_;
    changed.include(before.deformed_);
    auto then = before.instances_.begin();
    const auto end = before.instances_.end();
    for (const Instance& now : instances_) {
        for (; then != end && then->slot < now.slot; ++then) changed.include(before.clip_box(*then));
        if (then != end && then->slot == now.slot && is_unchanged(now, before, *then)) {
            ++then;
        } else {
            changed.include(clip_box(now));
        }
    }
    for (; then != end; ++then) changed.include(before.clip_box(*then));

    if (changed.is_empty()) return std::nullopt;
    const gpu::Rectangle area = texels_under(changed);
    return area.is_inside(ivec2(side_)) ? std::optional(area) : std::nullopt;
}

void CascadeRecord::trim(DrawList& casters, gpu::Rectangle area) const {
    if (area.size == ivec2(side_)) return;
    const auto is_outside = [&](const Box& clip) { return !share_a_texel(texels_under(clip), area); };

    std::vector<Instance> kept;
    for (const auto& run : casters.instance_runs) {
        std::ranges::copy_if(run, std::back_inserter(kept),
                             [&](const Instance& instance) { return !is_outside(clip_box(instance)); });
    }
    casters.run_storage.resize(std::max<size_t>(casters.run_storage.size(), 1));
    casters.run_storage.front().swap(kept);
    casters.instance_runs = {casters.run_storage.front()};

    for (PlacedTerrain& placed : casters.terrains) {
        const auto shown = std::make_shared<PatchView>(*placed.shown);
        const mat4 to_clip = clip_matrix_ * shown->placement.to_eye;
        std::erase_if(shown->patches, [&](const Patch& patch) {
            return is_outside(patch.box(shown->field.tiles().cells(), shown->placement.anchor).transformed(to_clip));
        });
        placed.shown = shown;
    }
    std::erase_if(casters.terrains, [](const PlacedTerrain& placed) { return placed.shown->patches.empty(); });
}

} // namespace keel

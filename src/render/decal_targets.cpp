#include "render/decal_targets.hpp"

#include "scene/scene_data.hpp"
#include "scene/water_placement.hpp"
#include "visibility/eye_anchor.hpp"

#include <algorithm>
#include <limits>

namespace keel {
namespace {

/// The upright box that a decal covers, less the eye.
struct DecalColumn {
    Box box;
    LayerMask layers;
    size_t decal;
};

/// Finds the columns that a box touches by bisection along X, so that a mesh far from every decal costs little.
class DecalColumns {
public:
    explicit DecalColumns(const DrawList& list) {
        for (size_t index = 0; index < list.decals.size(); ++index) {
            const auto& [decal, position] = list.decals[index];
            if (decal.layers == 0) continue;
            const vec2 right = glm::abs(level_axes(decal.rotation)[0]);
            const float reach = decal.half_size * (right.x + right.y);
            const vec3 half(reach, std::numeric_limits<float>::infinity(), reach);
            const vec3 center = position - list.view.eye();
            columns_.push_back({{center - half, center + half}, decal.layers, index});
            layers_ |= decal.layers;
            widest_ = std::max(widest_, 2 * reach);
        }
        std::ranges::sort(columns_, {}, west_of);
    }

    /// Of all the decals together.
    LayerMask layers() const { return layers_; }

    /// Calls `visit(decal, part)` with the part of `box` that is in the column of each decal of that layer.
    template <class Visit>
    void each_touching(const Box& box, LayerMask layer, const Visit& visit) const {
        auto column = std::ranges::lower_bound(columns_, box.min.x - widest_, {}, west_of);
        for (; column != columns_.end() && west_of(*column) <= box.max.x; ++column) {
            const Box part{glm::max(box.min, column->box.min), glm::min(box.max, column->box.max)};
            if ((column->layers & layer) != 0 && !part.is_empty()) visit(column->decal, part);
        }
    }

private:
    static float west_of(const DecalColumn& column) { return column.box.min.x; }

    std::vector<DecalColumn> columns_;
    LayerMask layers_ = 0;
    float widest_ = 0;
};

} // namespace

std::vector<DecalTargets> find_decal_targets(const DrawList& list) {
    const DecalColumns columns(list);
    if (columns.layers() == 0) return {};
    std::vector<DecalTargets> targets(list.decals.size());
    const NodeLayers& layers = list.scene->data().layers;
    const vec3 eye = list.view.eye();
    const auto offer = [&](const Instance& instance, const Box& bounds, const auto& accept) {
        const LayerMask layer = LayerMask{1} << layers.of(instance.slot);
        if ((columns.layers() & layer) == 0) return;
        const Box placed = bounds.transformed(relative_to(eye, instance.world).matrix());
        columns.each_touching(placed, layer, [&](size_t decal, const Box& part) {
            accept(targets[decal]);
            targets[decal].bounds.include(part);
        });
    };
    for (const auto& run : list.instance_runs) {
        for (const Instance& instance : run) {
            offer(instance, list.look(instance.look).mesh.bounds(),
                  [&](DecalTargets& found) { found.rigid.push_back(instance); });
        }
    }
    for (const DeformedInstance& deformed : list.deformed.instances) {
        offer(deformed.instance, deformed.posed_bounds,
              [&](DecalTargets& found) { found.deformed.push_back(deformed); });
    }
    return targets;
}

} // namespace keel

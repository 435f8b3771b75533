#pragma once

#include <keel/core/function_ref.hpp>

#include "visibility/detail_choice.hpp"
#include "visibility/found_slots.hpp"

namespace keel {

struct SceneData;

/// Fills a draw list's runs of instances, in the order of their slots, from up-to-date poses.
class InstanceLister {
public:
    InstanceLister(const SceneData& scene, const Frustum& frustum, const DetailChoice& detail, DrawList& list)
        : scene_(scene), frustum_(frustum), detail_(detail), list_(list) {}

    /// Each returns how many it listed. This one tests every node's sphere against the frustum.
    size_t list_all();
    /// `found` is in rising order.
    size_t list(std::span<const Found> found);

private:
    size_t fill_runs(size_t count, FunctionRef<void(size_t begin, size_t end, size_t run)> fill);
    void fill_run(std::span<const Found> found, size_t run);

    const SceneData& scene_;
    const Frustum& frustum_;
    const DetailChoice& detail_;
    DrawList& list_;
};

} // namespace keel

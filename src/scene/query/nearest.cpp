#include <keel/terrain/terrain.hpp>

#include "scene/query/argument_checks.hpp"
#include "scene/query/contacts.hpp"

#include <queue>
#include <tuple>
#include <unordered_set>

namespace keel {
namespace {

/// Gives out a scene's surfaces from the nearest on, opening only the boxes that are nearer than the last one given.
class NearestFirst {
public:
    NearestFirst(const SurfaceSearch& search, vec3 point, float max_distance)
        : search_(search), unused_probe_({point}, max_distance) {
        search.each_ground([&](const Surface& surface) { measure(surface); });
        open(0);
    }

    std::optional<Contact> next() {
        while (!queue_.empty()) {
            const Entry entry = queue_.top();
            queue_.pop();
            if (entry.is_measured) return measured_[entry.place];
            const Slot slot = entry.child & ~BoundsTree::item_bit;
            if (slot == entry.child) {
                open(entry.child);
            } else if (search_.sees_mesh(slot)) {
                measure({slot});
            }
        }
        return std::nullopt;
    }

private:
    struct Entry {
        double distance = 0;
        bool is_measured = false;
        uint32_t child = 0; ///< In the tree, or once measured the slot.
        size_t place = 0;

        /// Boxes come before surfaces that are as near, so that a tie goes by slot whatever the tree's shape.
        bool operator>(const Entry& other) const {
            return std::tie(distance, is_measured, child) > std::tie(other.distance, other.is_measured, other.child);
        }
    };

    void open(uint32_t branch) {
        const BoundsTree::Branch& lanes = search_.tree().branches()[branch];
        for (size_t lane = 0; lane < BoundsTree::width; ++lane) {
            if ((lanes.layers[lane] & search_.layers()) == 0) continue;
            const double distance = unused_probe_.bound(precise::Block::of(lanes.box(lane)));
            if (distance != Probe::never) queue_.push({distance, false, lanes.children[lane]});
        }
    }

    void measure(const Surface& surface) {
        NearestProbe probe = unused_probe_;
        search_surface(search_.scene(), surface, probe);
        if (!probe.found) return;
        queue_.push({probe.found->width, true, surface.slot, measured_.size()});
        measured_.push_back(*probe.found);
    }

    const SurfaceSearch& search_;
    NearestProbe unused_probe_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
    std::vector<Contact> measured_;
};

} // namespace

std::vector<Hit> Scene::nearest(vec3 point, size_t count, const Query& query) const {
    constexpr const char* call = "Scene::nearest";
    check_query_vector(point, "the point", call);
    check_query_limit(query.max_distance, "max_distance", call);
    const SurfaceSearch search(*this, query, call);
    NearestFirst surfaces(search, point, query.max_distance);
    std::vector<Hit> hits;
    // A node that has both a mesh and a terrain comes up twice.
    std::unordered_set<Slot> given_grounds;
    while (hits.size() < count) {
        const std::optional<Contact> contact = surfaces.next();
        if (!contact) break;
        const Hit hit = contact->to_hit(*data_, contact->width);
        if (!hit.node.try_get<Terrain>() || given_grounds.insert(contact->slot).second) hits.push_back(hit);
    }
    return hits;
}

} // namespace keel

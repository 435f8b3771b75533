#pragma once

#include <keel/render/renderer.hpp>

#include <map>
#include <string>

namespace bench {

/// The slots of the meshes in a list, in its order.
std::vector<uint32_t> listed_slots(const keel::DrawList& list);

/// Finds what is truly hidden, by drawing all that is in the frustum in colours that tell the objects apart, and holds
/// occlusion culling to it. An object is hidden if it is in the frustum and owns no pixel.
class Census {
public:
    /// Only the `counted` nodes go into the figures, or all if there are none. Every object is checked.
    Census(std::string row, const keel::Scene& scene, std::span<const keel::Node> counted = {});

    /// Adds a list that was just built with occlusion culling. Throws if an object that it lacks owns a pixel.
    void count(const keel::DrawList& culled);
    /// The same check of the same view at 3840 x 2160, which adds nothing to the figures.
    void check_at_4k(const keel::DrawList& culled);

    /// The share of hidden objects that were removed, and the mean counts for a view.
    std::map<std::string, double> notes() const;

private:
    struct Tally {
        size_t in_frustum = 0;
        size_t drawn = 0;
        size_t visible = 0;
    };

    Tally survey(const keel::DrawList& culled, keel::ivec2 size);
    bool is_counted(uint32_t slot) const { return counted_.empty() || (slot < counted_.size() && counted_[slot]); }

    std::string row_;
    const keel::Scene& scene_;
    std::vector<bool> counted_;
    keel::Renderer renderer_{{.antialiasing = false}};
    keel::DrawList unculled_;
    Tally total_;
    size_t views_ = 0;
};

} // namespace bench

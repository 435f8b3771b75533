#pragma once

#include "visibility/occlusion/seam_areas.hpp"
#include "visibility/occlusion/seam_faces.hpp"

#include <optional>

namespace keel {

/// A hull that was chosen as an occluder.
struct SeamPiece {
    PlacedHull placed;
    const Affine* world;
    /// Set once a proof has needed them.
    std::optional<SeamFaces::Range> faces{};
};

/// Decides whether some hulls hide a rectangle between them.
///
/// Take any set of front faces, and strike out the pairs of edges that the GPU draws as one. The edges that are left
/// wind around each point that is well inside all of them, so a triangle covers that point however the vertices are
/// rounded. Each hull is one such set and each sheet of welded faces another, and together they must cover the cells.
class SeamProof {
public:
    void begin(const CellView& view);

    /// Whether the parts nearer than `depth` of the `chosen` ones among `pieces` surely hide all of `cells`.
    bool hides(std::span<SeamPiece> pieces, std::span<const uint32_t> chosen, CellRect cells, float depth);

private:
    enum class Grouping { Sheets, Hulls };

    /// A face that comes near the cells, with the half-planes that keep it between two depths.
    struct Member {
        uint32_t face;
        uint32_t limit_count = 0;
        std::array<HalfPlane, 2> limits;
        uint32_t group = SeamFaces::none;
    };

    void gather(SeamPiece& piece, float depth);
    bool comes_near(const SeamFaces::Face& face) const;
    bool add_limit(Member& member, const HalfPlane& limit) const;
    uint32_t member_at(uint32_t edge) const;
    uint32_t partner_of(const SeamFaces::Edge& edge, Grouping grouping) const;
    bool add_areas(Grouping grouping);
    bool add_area_from(uint32_t seed, Grouping grouping);

    /// The least and the most that a half-plane's function is within the cells.
    double lowest(const HalfPlane& side) const;
    double highest(const HalfPlane& side) const { return -lowest(-side); }

    std::optional<CellView> view_;
    SeamFaces faces_;
    SeamAreas areas_;
    glm::dvec2 center_{0};
    glm::dvec2 half_size_{0};
    std::vector<Member> members_;
    std::vector<uint32_t> member_of_face_;
    std::vector<uint32_t> unvisited_;
};

} // namespace keel

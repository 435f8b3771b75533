#include "visibility/occlusion/seam_proof.hpp"

#include "visibility/eye_anchor.hpp"

namespace keel {
namespace {

constexpr uint32_t no_member = SeamFaces::none;
/// In cells, more than two margins. A face this near the cells may be welded to an edge that needs it.
constexpr double neighbour_reach = 0.75;

} // namespace

void SeamProof::begin(const CellView& view) {
    view_ = view;
    faces_.clear();
    members_.clear();
    member_of_face_.clear();
}

bool SeamProof::hides(std::span<SeamPiece> pieces, std::span<const uint32_t> chosen, CellRect cells, float depth) {
    half_size_ = glm::dvec2(cells.width(), cells.height()) / 2.0;
    center_ = glm::dvec2(cells.left, cells.top) + half_size_;
    for (const Member& member : members_) member_of_face_[member.face] = no_member;
    members_.clear();
    for (const uint32_t index : chosen) gather(pieces[index], depth);

    areas_.clear();
    return add_areas(Grouping::Sheets) || add_areas(Grouping::Hulls) || areas_.cover(cells);
}

double SeamProof::lowest(const HalfPlane& side) const {
    const glm::dvec2 slope(side);
    return glm::dot(slope, center_) + side.z - glm::dot(glm::abs(slope), half_size_);
}

void SeamProof::gather(SeamPiece& piece, float depth) {
    const PlacedHull& placed = piece.placed;
    if (!piece.faces) {
        piece.faces = faces_.add(placed, relative_to(eye_anchor(view_->eye), *piece.world));
        member_of_face_.resize(faces_.face_count(), no_member);
    }

    const float far_limit = placed.surely_nearer_than(depth);
    std::optional<FaceDepths> depths;
    for (uint32_t index = piece.faces->first; index < piece.faces->end; ++index) {
        const SeamFaces::Face& face = faces_.face(index);
        const bool is_in_range = face.nearest < far_limit && face.farthest > placed.near_limit;
        if (!is_in_range || !comes_near(face)) continue;

        Member member{index};
        const bool goes_deeper = face.farthest > far_limit;
        const bool comes_nearer = face.nearest < placed.near_limit;
        if ((goes_deeper || comes_nearer) && !depths) depths.emplace(*view_, placed);
        const auto limit_to = [&](const HalfPlane& side) { return add_limit(member, inset_by(side, placed.margin)); };
        if (goes_deeper && !limit_to(depths->nearer_than(*face.shape, far_limit))) continue;
        if (comes_nearer && !limit_to(depths->deeper_than(*face.shape, placed.near_limit))) continue;
        member_of_face_[index] = static_cast<uint32_t>(members_.size());
        members_.push_back(member);
    }
}

bool SeamProof::comes_near(const SeamFaces::Face& face) const {
    for (uint32_t index = face.first_edge; index < face.end_edge; ++index) {
        const SeamFaces::Edge& edge = faces_.edge(index);
        if (highest(edge.inside) < -neighbour_reach * edge.slope) return false;
    }
    return true;
}

// False if none of the cells is within the limit.
bool SeamProof::add_limit(Member& member, const HalfPlane& limit) const {
    const double least = lowest(limit);
    if (!std::isfinite(least) || highest(limit) <= 0) return false;
    if (least < 0) member.limits[member.limit_count++] = limit;
    return true;
}

uint32_t SeamProof::member_at(uint32_t edge) const {
    return edge == SeamFaces::none ? no_member : member_of_face_[faces_.edge(edge).face];
}

// The member whose edge strikes this one out. No edge may strike out two, so in a sheet a weld leaves none for a twin.
uint32_t SeamProof::partner_of(const SeamFaces::Edge& edge, Grouping grouping) const {
    const uint32_t twin = member_at(edge.twin);
    if (grouping == Grouping::Hulls) return twin;
    if (const uint32_t welded = member_at(edge.weld); welded != no_member) return welded;
    return twin != no_member && member_at(faces_.edge(edge.twin).weld) == no_member ? twin : no_member;
}

// This and the next return true as soon as one area holds all of the cells.
bool SeamProof::add_areas(Grouping grouping) {
    for (Member& member : members_) member.group = no_member;
    for (uint32_t seed = 0; seed < members_.size(); ++seed) {
        if (members_[seed].group == no_member && add_area_from(seed, grouping)) return true;
    }
    return false;
}

bool SeamProof::add_area_from(uint32_t seed, Grouping grouping) {
    bool is_welded = false;
    members_[seed].group = seed;
    unvisited_.assign(1, seed);
    while (!unvisited_.empty()) {
        const Member& member = members_[unvisited_.back()];
        unvisited_.pop_back();
        for (const HalfPlane& limit : std::span(member.limits).first(member.limit_count)) areas_.add_side(limit);

        const SeamFaces::Face& face = faces_.face(member.face);
        for (uint32_t index = face.first_edge; index < face.end_edge; ++index) {
            const SeamFaces::Edge& edge = faces_.edge(index);
            if (lowest(edge.inside) >= 0) continue;
            const uint32_t partner = partner_of(edge, grouping);
            if (partner != no_member && members_[partner].group == no_member) {
                members_[partner].group = seed;
                unvisited_.push_back(partner);
            }
            if (partner == no_member || members_[partner].group != seed) {
                areas_.add_side(edge.inside);
            } else if (partner == member_at(edge.weld)) {
                is_welded = true;
            }
        }
    }
    if (grouping == Grouping::Hulls || is_welded) return areas_.finish_area();
    areas_.discard_area();
    return false;
}

} // namespace keel

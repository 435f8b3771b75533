#pragma once

#include "visibility/occlusion/seam_proof.hpp"

namespace keel {

/// Covers the cells that several occluders hide between them and none hides alone, as along the joints of a wall.
/// One serves one strip of a view, and keeps its memory from frame to frame.
class Seams {
public:
    void begin(const CellView& view);

    /// Call for each hull of an occluder when it is chosen, which is before the sweep has passed it. `world` is its
    /// node's matrix, which outlives the sweep, and `cells` holds all of the node that is in the picture.
    void note(const PlacedHull& placed, const Affine& world, CellRect cells);

    /// False while no two of the noted hulls touch, and once too many gaps have proved real.
    /// It is asked for everything that seems to show, so it is quick.
    bool any() const { return some_touch_ && patience_ > 0; }

    /// Whether `close` is worth asking about these cells, because hulls that touch each other show near them.
    bool any_near(CellRect cells) const {
        if (!any()) return false;
        uint64_t tiles = 0;
        for (int row = cells.top / tile_cells; row <= cells.bottom / tile_cells; ++row) tiles |= joined_tiles_[row];
        return (tiles & tile_columns(cells)) != 0;
    }

    /// Whether the parts of the noted hulls that are nearer than `depth` hide all that is not yet covered of `cells`.
    /// If so, it covers them. If not, it may cover some that they do hide.
    /// The depth never falls from one call to the next.
    bool close(CellRect cells, float depth, Coverage& coverage);

private:
    static constexpr int tile_cells = most_cells_a_side / 64;

    static uint64_t tile_columns(CellRect cells) {
        return ~uint64_t{0} << cells.left / tile_cells & ~uint64_t{0} >> (63 - cells.right / tile_cells);
    }

    /// The boxes of the latest hulls, one to a lane.
    struct RecentBoxes {
        static constexpr size_t width = 32;
        using Lanes = std::array<float, width>;

        std::array<Lanes, 3> center;
        std::array<Lanes, 3> half_size;
        Lanes size;
    };

    /// A cell that could not be closed. It is not tried again before something there changes.
    struct Gap {
        CellRect cell;
        float found_depth;
        float until_depth;
        uint32_t pieces_seen;
    };

    uint32_t touched_recently(const Box& bounds, const Affine& world);
    void mark_joined(CellRect cells);
    bool meets_gap(CellRect bounds, CellRect first_cell, float depth, const Coverage& coverage);
    bool still_stands(Gap& gap, float depth, const Coverage& coverage) const;
    float next_passed(std::span<const uint32_t> chosen, float depth) const;
    bool close_open(CellRect bounds, size_t first_chosen, float depth, Coverage& coverage);
    bool close_part(CellRect part, size_t first_chosen, float depth, Coverage& coverage);

    vec3 eye_{0};
    bool some_touch_ = false;
    /// A bit for each square of cells in which a hull shows that touches another.
    std::array<uint64_t, 64> joined_tiles_{};
    /// How many more gaps may be found.
    int patience_ = 0;
    std::vector<SeamPiece> pieces_;
    std::vector<CellRect> cells_of_piece_;
    RecentBoxes recent_{};
    std::vector<Gap> gaps_;
    /// A stack of lists of pieces: those that meet a rectangle, then those that meet a part of it, and so on.
    std::vector<uint32_t> chosen_;
    SeamProof proof_;
};

} // namespace keel

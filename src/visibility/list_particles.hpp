#pragma once

#include <keel/visibility/draw_list.hpp>

namespace keel {

class Swarm;

/// Turns the particles that a view may see into runs of sprites.
class ParticleLister {
public:
    ParticleLister(const Scene& scene, const View& view, const CullOptions& options, bool scene_has_sprites);

    size_t run_count() const { return runs_.size(); }
    /// Of the emitters that are wholly out of view.
    size_t culled_count() const { return culled_count_; }
    /// Writes at most `sprites_per_run`, and returns how many. Runs may be placed side by side.
    size_t place_run(size_t run, PlacedSprite* placed, std::vector<SpriteStyle>& styles) const;

private:
    struct Piece {
        const Swarm* swarm;
        size_t first;
        size_t count;
    };

    void add_pieces(const Swarm& swarm);
    PlacedSprite* place_piece(const Piece& piece, PlacedSprite* placed, std::vector<SpriteStyle>& styles) const;

    const View& view_;
    std::vector<std::vector<Piece>> runs_;
    size_t room_in_run_ = 0;
    size_t culled_count_ = 0;
    float seconds_back_ = 0; // From the end of the tick to the moment that is drawn.
    bool needs_order_;       // Light that is only added looks the same in any order.
};

} // namespace keel

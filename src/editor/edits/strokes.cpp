#include "editor/edits.hpp"

#include <keel/core/log.hpp>
#include <keel/terrain/terrain.hpp>

#include "terrain/sculptor.hpp"

namespace keel {

bool record_terrain_stroke(Document& document, std::string label, Node ground) {
    const std::shared_ptr<Sculptor> sculptor = ground.get<Terrain>().sculptor();
    sculptor->end_stroke();
    const bool was_too_large = sculptor->history().has_lost_latest();
    // With the tiles in one history alone, no limit, cancelled stroke or dropped branch can put two out of step.
    std::optional<StrokeHistory::Step> stroke = sculptor->history().hand_over();
    if (was_too_large) {
        log_warning("The stroke was too large to undo, so the undo history has been cleared");
        document.history.forget_all();
        return false;
    }
    if (!stroke) return true;

    const auto kept = std::make_shared<StrokeHistory::Step>(std::move(*stroke));
    const auto trade = [sculptor, kept] { sculptor->trade(*kept); };
    document.history.record(std::move(label), {.undo = trade, .redo = trade, .bytes = kept->bytes});
    return true;
}

} // namespace keel

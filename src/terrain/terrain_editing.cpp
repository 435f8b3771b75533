// Each edit holds its own share of the sculptor, since a listener may destroy this Terrain.
#include <keel/terrain/terrain.hpp>

#include "core/fail.hpp"
#include "terrain/sculptor.hpp"

namespace keel {

Terrain Terrain::clone() const {
    Terrain copy(std::make_shared<Heightfield>(*heightfield_));
    copy.set_look(look());
    return copy;
}

void Terrain::dab(const Brush& brush, vec3 point, const mat4& to_world) {
    std::shared_ptr(sculptor_)->dab(place_brush(*heightfield_, brush, point, to_world, "Terrain::dab"));
}

void Terrain::stroke(const Brush& brush, vec3 point, float seconds, const mat4& to_world) {
    constexpr float longest = 60;
    if (!(seconds >= 0 && seconds <= longest)) {
        fail("Terrain::stroke: the time must be from 0 to {} seconds, not {}", longest, seconds);
    }
    std::shared_ptr(sculptor_)->stroke(place_brush(*heightfield_, brush, point, to_world, "Terrain::stroke"), seconds);
}

void Terrain::begin_stroke() {
    const std::shared_ptr sculptor = sculptor_;
    sculptor->end_stroke();
    sculptor->begin_stroke();
}

void Terrain::end_stroke() {
    std::shared_ptr(sculptor_)->end_stroke();
}

bool Terrain::undo() {
    return std::shared_ptr(sculptor_)->undo();
}

bool Terrain::redo() {
    return std::shared_ptr(sculptor_)->redo();
}

bool Terrain::can_undo() const {
    return sculptor_->history().can_undo();
}

bool Terrain::can_redo() const {
    return sculptor_->history().can_redo();
}

size_t Terrain::undo_bytes() const {
    return sculptor_->history().bytes();
}

void Terrain::set_undo_limit(size_t bytes) {
    sculptor_->history().set_limit(bytes);
}

TerrainSubscription Terrain::on_change(std::function<void(const TerrainChange&)> listener) {
    if (!listener) fail("Terrain::on_change: the listener is empty");
    return sculptor_->subscribe(std::move(listener));
}

} // namespace keel

#include "scene/detail_table.hpp"

#include <keel/core/log.hpp>

#include "assets/mesh_cache.hpp"
#include "assets/occluder/occluder_shape.hpp"

#include <algorithm>

namespace keel {
namespace {

/// Past this, comparing two meshes' content for each new node would cost more than the draw call it saves.
constexpr size_t most_triangles_to_compare = 4096;
/// A mesh that goes within this many views was not worth levels.
constexpr uint64_t short_mesh_life = 60;
/// After this many, new meshes are taken to be short-lived too, until they prove not to be.
constexpr uint64_t short_lives_in_a_habit = 4;
/// Small meshes get their occluder shapes within a view, and this many triangles take a few milliseconds.
constexpr size_t most_triangles_to_shape = 400;

} // namespace

bool is_same_mesh(const Mesh& a, const Mesh& b) {
    return a.data() == b.data() || (a && a.data()->indices.size() / 3 <= most_triangles_to_compare && a == b);
}

DetailTable::~DetailTable() {
    for (const auto& [hash, entry] : by_hash_) entry->cancelled = true;
    if (worker_.joinable()) worker_.join();
}

DetailedMesh* DetailTable::acquire(const Mesh& mesh) {
    if (mesh.triangle_count() < fewest_triangles_for_levels || mesh.deforms()) return nullptr;
    const auto [begin, end] = by_hash_.equal_range(mesh.hash());
    auto found = std::find_if(begin, end, [&](const auto& known) { return is_same_mesh(known.second->mesh, mesh); });
    if (found == end) {
        found = by_hash_.emplace(mesh.hash(), std::make_shared<DetailedMesh>());
        DetailedMesh& entry = *found->second;
        entry.mesh = mesh;
        entry.least_error = least_level_error(mesh);
        entry.added_at = views_;
        const bool is_suspect = short_lives_ >= short_lives_in_a_habit && views_ - last_short_life_ <= short_mesh_life;
        entry.settles_at = is_suspect ? views_ + short_mesh_life + 1 : 0;
    }
    ++found->second->looks;
    return found->second.get();
}

void DetailTable::release(DetailedMesh& entry) {
    if (--entry.looks > 0) return;
    const uint64_t life = views_ - entry.added_at;
    if (life > 0 && life <= short_mesh_life && views_ != last_short_life_) {
        short_lives_ = views_ - last_short_life_ <= short_mesh_life ? short_lives_ + 1 : 1;
        last_short_life_ = views_;
    }
    entry.cancelled = true;
    const auto [begin, end] = by_hash_.equal_range(entry.mesh.hash());
    by_hash_.erase(std::find_if(begin, end, [&](const auto& known) { return known.second.get() == &entry; }));
}

void DetailTable::begin_view() {
    ++views_;
    triangles_shaped_in_view_ = 0;
    const std::scoped_lock lock(mutex_);
    for (const auto& finished : finished_) {
        if (const auto entry = finished.lock()) entry->published = entry->mesh.cache().levels.peek();
    }
    finished_.clear();
}

const DetailLevels* DetailTable::levels(DetailedMesh& entry, bool wait) {
    if (views_ < entry.settles_at) return nullptr;
    if (!wait) {
        if (!entry.requested && !entry.requested.exchange(true)) request(entry, std::nullopt);
        return entry.published;
    }
    if (const DetailLevels* made = entry.mesh.cache().levels.peek()) return made;
    // Making them takes up no other work while it waits, so the lock is safe inside a parallel loop.
    const std::scoped_lock lock(entry.making);
    return &detail_levels(entry.mesh);
}

const OccluderShape* DetailTable::occluder(DetailedMesh& entry, uint32_t level, bool wait) {
    if (const OccluderShape* made = entry.mesh.cache().occluders[level].peek()) return made;
    if (views_ < entry.settles_at) return nullptr;
    if (wait) return &occluder_shape(entry.mesh, level);
    if ((entry.requested_occluders.fetch_or(1u << level) >> level & 1) == 0) request(entry, level);
    return nullptr;
}

const OccluderShape* DetailTable::small_occluder(const Mesh& mesh, bool wait) {
    if (const OccluderShape* made = mesh.cache().occluders[0].peek()) return made;
    const bool has_time = wait || triangles_shaped_in_view_.fetch_add(mesh.triangle_count()) < most_triangles_to_shape;
    return has_time ? &occluder_shape(mesh, 0) : nullptr;
}

void DetailTable::request(DetailedMesh& entry, std::optional<uint32_t> level) {
    const std::scoped_lock lock(mutex_);
    if (!level && entry.mesh.cache().levels.peek() != nullptr) {
        finished_.push_back(entry.weak_from_this());
        return;
    }
    waiting_.push_back({entry.weak_from_this(), level});
    if (is_working_) return;
    if (worker_.joinable()) worker_.join();
    worker_ = std::thread([this] { work(); });
    is_working_ = true;
}

void DetailTable::work() {
    std::unique_lock lock(mutex_);
    while (!waiting_.empty()) {
        const auto [next, level] = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        try {
            const auto entry = next.lock();
            const bool is_wanted = entry && !entry->cancelled;
            if (is_wanted && level) occluder_shape(entry->mesh, *level);
            if (is_wanted && !level) make_detail_levels(entry->mesh, entry->cancelled);
        } catch (const std::bad_alloc&) {
            log_warning("There is not enough memory for a mesh's levels of detail or occluder, so it goes without");
        }
        lock.lock();
        if (!level) finished_.push_back(next);
    }
    is_working_ = false;
}

} // namespace keel

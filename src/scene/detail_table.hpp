#pragma once

#include "assets/detail_levels.hpp"

#include <deque>
#include <mutex>
#include <optional>
#include <thread>
#include <unordered_map>

namespace keel {

struct OccluderShape;

/// A mesh of a scene that is big enough for levels of detail.
struct DetailedMesh : std::enable_shared_from_this<DetailedMesh> {
    Mesh mesh;
    float least_error = 0;
    size_t looks = 0;
    /// Counted in views drawn: when it joined the scene, and from when it may have levels.
    uint64_t added_at = 0;
    uint64_t settles_at = 0;

    /// What the background thread had made when this view began.
    const DetailLevels* published = nullptr;
    std::atomic<bool> requested = false;
    std::atomic<uint32_t> requested_occluders = 0; ///< A bit for each level.
    std::atomic<bool> cancelled = false;
    std::mutex making;
};

/// Decides when a scene's larger meshes get their levels of detail and occluder shapes, and owns the thread that makes
/// them in the background.
class DetailTable {
public:
    DetailTable() = default;
    DetailTable(const DetailTable&) = delete;
    DetailTable& operator=(const DetailTable&) = delete;
    ~DetailTable();

    /// Counts one more look with this mesh. Null if the mesh is too small. Equal meshes may share an entry.
    DetailedMesh* acquire(const Mesh& mesh);
    void release(DetailedMesh& entry);

    bool is_empty() const { return by_hash_.empty(); }

    /// Takes in what the background thread has finished.
    void begin_view();
    /// Null while the mesh has to be drawn whole. Any thread may ask, and the answer holds until `begin_view`.
    const DetailLevels* levels(DetailedMesh& entry, bool wait);
    /// Null while a level has no occluder shape. Any thread may ask.
    const OccluderShape* occluder(DetailedMesh& entry, uint32_t level, bool wait);
    /// The same for a mesh that is too small to have an entry.
    const OccluderShape* small_occluder(const Mesh& mesh, bool wait);

private:
    struct Request {
        std::weak_ptr<DetailedMesh> entry;
        /// Of the occluder shape to make. With none, the levels themselves.
        std::optional<uint32_t> level;
    };

    void request(DetailedMesh& entry, std::optional<uint32_t> level);
    void work();

    std::unordered_multimap<size_t, std::shared_ptr<DetailedMesh>> by_hash_;
    uint64_t views_ = 0;
    /// In how many views, each soon after the one before, a short-lived mesh has gone, and the last of them.
    uint64_t short_lives_ = 0;
    uint64_t last_short_life_ = 0;
    std::atomic<size_t> triangles_shaped_in_view_ = 0;

    std::mutex mutex_; // Guards the rest.
    std::deque<Request> waiting_;
    std::vector<std::weak_ptr<DetailedMesh>> finished_;
    bool is_working_ = false;
    std::thread worker_;
};

/// Whether two meshes are known to be equal, without comparing the content of big ones.
bool is_same_mesh(const Mesh& a, const Mesh& b);

} // namespace keel

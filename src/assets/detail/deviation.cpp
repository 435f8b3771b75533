#include "assets/detail/deviation.hpp"

#include <algorithm>

namespace keel {
namespace {

constexpr float deviation_step = 1.2f;
constexpr float most_excess_deviation = 5;
constexpr float most_excess_shade = 1.5f;
/// In a source with so many, the corners are sample enough of any triangle that is not large.
constexpr uint32_t fewest_triangles_of_dense_source = 2000;
/// As multiples of the wanted distance.
constexpr float small_edge = 2;
constexpr float small_dense_edge = 16;

/// The corners, the centre, the middles of the edges, and then the centres of the outer quarters.
constexpr std::array<vec3, 10> sample_weights{{{1, 0, 0},
                                               {0, 1, 0},
                                               {0, 0, 1},
                                               {1.0f / 3, 1.0f / 3, 1.0f / 3},
                                               {0.5f, 0.5f, 0},
                                               {0, 0.5f, 0.5f},
                                               {0.5f, 0, 0.5f},
                                               {4.0f / 6, 1.0f / 6, 1.0f / 6},
                                               {1.0f / 6, 4.0f / 6, 1.0f / 6},
                                               {1.0f / 6, 1.0f / 6, 4.0f / 6}}};
constexpr size_t corner_samples = 3;
constexpr size_t edge_samples_begin = 4;
constexpr size_t edge_samples_end = 7;

/// The same whichever corner comes first.
ShownSet<3>::Key key_of_triangle(const LevelSurface& surface, uint32_t triangle) {
    ShownSet<3>::Key key{surface.vertex(triangle, 0), surface.vertex(triangle, 1), surface.vertex(triangle, 2)};
    std::rotate(key.begin(), std::ranges::min_element(key), key.end());
    return key;
}

/// The edge whose middle the sample is, if the triangle on its other side has the very same point there.
std::optional<ShownSet<2>::Key> edge_of_sample(const LevelSurface& surface, uint32_t triangle, size_t sample) {
    if (sample < edge_samples_begin || sample >= edge_samples_end || surface.mesh().normals.empty()) return {};
    const uint32_t from = surface.vertex(triangle, sample - edge_samples_begin);
    const uint32_t to = surface.vertex(triangle, (sample - edge_samples_begin + 1) % 3);
    return ShownSet<2>::Key{std::min(from, to), std::max(from, to)};
}

float longest_edge_of(const ShadedTriangle& triangle) {
    const auto& [a, b, c] = triangle.corners;
    return std::max({glm::distance(a.position, b.position), glm::distance(b.position, c.position),
                     glm::distance(c.position, a.position)});
}

/// How a speck is lit does not matter.
Likeness for_size(Likeness likeness, float longest_edge) {
    constexpr float any_normal = 10;
    constexpr float speck_width = 3;
    if (longest_edge < speck_width * likeness.distance) likeness.normal = any_normal;
    return likeness;
}

class DeviationGauge {
public:
    DeviationGauge(LevelSurface& source, LevelSurface& simpler, const Likeness& wanted, ShownBySource& known)
        : source_(source),
          simpler_(simpler),
          wanted_(wanted),
          result_{.distance = wanted.distance},
          is_dense_(source.triangle_count() >= fewest_triangles_of_dense_source),
          vertex_is_shown_(source.mesh().positions.size()),
          shown_by_source_(known),
          shown_edges_(source.triangle_count()),
          kept_triangles_(simpler.triangle_count()) {
        for (uint32_t index = 0; index < simpler.triangle_count(); ++index) {
            if (simpler.face_normal(index) == vec3(0)) continue;
            kept_triangles_.insert(key_of_triangle(simpler, index));
            for (size_t corner = 0; corner < 3; ++corner) vertex_is_shown_[simpler.vertex(index, corner)] = true;
        }
    }

    void check_source_triangle(uint32_t index) {
        const vec3 facing = source_.face_normal(index);
        if (facing == vec3(0) || kept_triangles_.contains(key_of_triangle(source_, index))) return;
        const ShadedTriangle triangle = source_.triangle(index);
        const auto is_shown = [&](size_t corner) { return vertex_is_shown_[source_.vertex(index, corner)]; };
        const bool is_small =
            longest_edge_of(triangle) < (is_dense_ ? small_dense_edge : small_edge) * wanted_.distance;
        bool spoiled = false;
        for (size_t sample = 0; sample < (is_small ? corner_samples : edge_samples_end) && !(spoiled && is_hopeless());
             ++sample) {
            const bool is_shared = sample < corner_samples && !source_.mesh().normals.empty();
            const auto edge = edge_of_sample(source_, index, sample);
            if ((is_shared && is_shown(sample)) || (edge && shown_edges_.contains(*edge))) continue;
            const ShadedPoint point = triangle.at(sample_weights[sample]);
            if (simpler_.shows(point, wanted_)) {
                if (is_shared) vertex_is_shown_[source_.vertex(index, sample)] = true;
                if (edge) shown_edges_.insert(*edge);
            } else {
                spoiled |= !check([&](const Likeness& likeness) { return may_go(point, facing, likeness); });
            }
        }
        if (spoiled) result_.spoiled.push_back(index);
    }

    void check_simpler_triangle(uint32_t index) {
        const vec3 facing = simpler_.face_normal(index);
        const ShownSet<3>::Key key = key_of_triangle(simpler_, index);
        if (facing == vec3(0) || shown_by_source_.triangles.contains(key)) return;
        const ShadedTriangle triangle = simpler_.triangle(index);
        const float longest_edge = longest_edge_of(triangle);
        const bool is_strict = for_size(wanted_, longest_edge).normal == wanted_.normal;
        bool is_shown = true;
        // Its corners are the source's own.
        for (size_t sample = corner_samples; sample < (is_dense_ ? edge_samples_end : sample_weights.size());
             ++sample) {
            const auto edge = edge_of_sample(simpler_, index, sample);
            if (edge && shown_by_source_.edges.contains(*edge)) continue;
            const ShadedPoint point = triangle.at(sample_weights[sample]);
            if (check(
                    [&](const Likeness& likeness) { return source_.shows(point, for_size(likeness, longest_edge)); })) {
                if (edge && is_strict) shown_by_source_.edges.insert(*edge);
                continue;
            }
            is_shown = false;
            if (const auto cause = source_.nearest(point.position, facing, 2 * longest_edge)) {
                result_.spoiled.push_back(cause->triangle);
            }
        }
        if (is_shown) shown_by_source_.triangles.insert(key);
    }

    Deviation take_result() { return std::move(result_); }

private:
    bool is_hopeless() const { return std::isinf(result_.distance); }

    /// Whether what the simpler surface has in this point's place looks as the source does somewhere near.
    bool may_go(const ShadedPoint& point, vec3 facing, const Likeness& likeness) {
        const auto stand_in = simpler_.nearest(point.position, facing, likeness.distance);
        if (!stand_in) return false;
        return source_.shows(stand_in->point,
                             for_size(likeness, longest_edge_of(simpler_.triangle(stand_in->triangle))));
    }

    /// Whether `holds` at the wanted likeness. If not, the result's distance grows until it does.
    template <class Holds>
    bool check(const Holds& holds) {
        if (holds(wanted_)) return true;
        while (!is_hopeless() && !holds(loosened(result_.distance))) {
            result_.distance *= deviation_step;
            if (result_.distance > most_excess_deviation * wanted_.distance) {
                result_.distance = std::numeric_limits<float>::infinity();
            }
        }
        return false;
    }

    Likeness loosened(float distance) const {
        const float factor = distance / wanted_.distance;
        const float shade = std::min(factor, most_excess_shade);
        return {distance, wanted_.normal * shade, wanted_.uv * factor, wanted_.color * shade};
    }

    LevelSurface& source_;
    LevelSurface& simpler_;
    Likeness wanted_;
    Deviation result_;
    bool is_dense_;
    std::vector<bool> vertex_is_shown_;
    ShownBySource& shown_by_source_;
    ShownSet<2> shown_edges_; ///< Of the source, whose middles the simpler surface shows.
    ShownSet<3> kept_triangles_;
};

} // namespace

ShownBySource::ShownBySource(const LevelSurface& source)
    : triangles(source.triangle_count()), edges(source.triangle_count()) {
    for (uint32_t index = 0; index < source.triangle_count(); ++index) triangles.insert(key_of_triangle(source, index));
}

Deviation measure_deviation(LevelSurface& source, LevelSurface& simpler, const std::vector<bool>& pinned,
                            const Likeness& wanted, ShownBySource& known) {
    DeviationGauge gauge(source, simpler, wanted, known);
    for (uint32_t index = 0; index < source.triangle_count(); ++index) {
        if (!pinned[index]) gauge.check_source_triangle(index);
    }
    const auto changed = simpler.triangle_count() - std::ranges::count(pinned, true);
    for (uint32_t index = 0; index < changed; ++index) gauge.check_simpler_triangle(index);
    return gauge.take_result();
}

} // namespace keel

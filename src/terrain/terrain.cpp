#include <keel/terrain/terrain.hpp>

#include "core/fail.hpp"
#include "terrain/ground_measures.hpp"
#include "terrain/ground_ray.hpp"
#include "terrain/look_check.hpp"
#include "terrain/sculptor.hpp"

namespace keel {
namespace {

struct GroundPoint {
    Cell cell;
    glm::dvec2 within;
    ivec2 place{0};
};

std::optional<GroundPoint> locate_ground(const Heightfield& field, vec2 point, std::string_view call) {
    if (std::isnan(point.x) || std::isnan(point.y)) fail("{}: ({}, {}) is not a point", call, point.x, point.y);
    const vec3 corner = field.bounds().max;
    if (std::abs(point.x) > corner.x || std::abs(point.y) > corner.z) return std::nullopt;
    const glm::dvec2 grid = field.to_grid(point);
    const ivec2 place = glm::min(ivec2(grid), field.tiles().cells() - 1);
    return GroundPoint{field.tiles().cell(place), grid - glm::dvec2(place), place};
}

vec3 ground_normal(const GroundPoint& point, vec2 cell_size) {
    const glm::dvec2 slope = point.cell.slope_at(point.within) / glm::dvec2(cell_size);
    return glm::normalize(glm::dvec3(-slope.x, 1, -slope.y));
}

struct RaySpan {
    double enter;
    double leave;
};

/// The part of a ray within the bounds, which are made a little taller so that it passes right through flat ground.
std::optional<RaySpan> span_within(Box bounds, const Ray& ray, float max_distance) {
    const float margin = 1e-5f * (1 + std::max(-bounds.min.y, bounds.max.y)) + 1e-12f * std::abs(ray.origin.y);
    bounds.min.y -= margin;
    bounds.max.y += margin;
    RaySpan span{0, max_distance};
    for (int axis = 0; axis < 3; ++axis) {
        const double origin = ray.origin[axis];
        if (ray.direction[axis] == 0) {
            if (origin < bounds.min[axis] || origin > bounds.max[axis]) return std::nullopt;
            continue;
        }
        const double first = (bounds.min[axis] - origin) / ray.direction[axis];
        const double second = (bounds.max[axis] - origin) / ray.direction[axis];
        span = {std::max(span.enter, std::min(first, second)), std::min(span.leave, std::max(first, second))};
    }
    if (span.enter > span.leave) return std::nullopt;
    return span;
}

glm::dvec3 point_along(const Ray& ray, double distance) {
    return glm::dvec3(ray.origin) + glm::dvec3(ray.direction) * distance;
}

GridSegment segment_in_grid(const Heightfield& field, const Ray& ray, RaySpan span) {
    const auto in_grid = [&](double distance) {
        const glm::dvec3 point = point_along(ray, distance);
        const glm::dvec2 grid = field.to_grid({point.x, point.z});
        return glm::dvec3(grid.x, point.y, grid.y);
    };
    const glm::dvec3 start = in_grid(span.enter);
    return {start, in_grid(span.leave) - start};
}

bool crosses_ground(const Heightfield& field, const GridSegment& segment) {
    // Any buried point is much quicker to find than the first crossing, and from above the ground it proves one.
    if (!passes_under_ground(field, segment)) return false;
    const glm::dvec2 start(segment.start.x, segment.start.z);
    const ivec2 place = glm::min(ivec2(start), field.tiles().cells() - 1);
    return segment.start.y > field.tiles().cell(place).height_at(start - glm::dvec2(place)) ||
           first_ground_hit(field, segment);
}

} // namespace

Terrain::Terrain(ivec2 samples, std::span<const float> heights, vec2 cell_size)
    : Terrain(std::make_shared<Heightfield>(samples, heights, cell_size, "Terrain")) {}

Terrain::Terrain(std::shared_ptr<Heightfield> heightfield)
    : heightfield_(std::move(heightfield)),
      look_(std::make_shared<TerrainLook>()),
      sculptor_(std::make_shared<Sculptor>(heightfield_)) {}

ivec2 Terrain::samples() const {
    return heightfield_->tiles().samples();
}

vec2 Terrain::cell_size() const {
    return heightfield_->cell_size();
}

Box Terrain::bounds() const {
    return heightfield_->bounds();
}

float Terrain::sample(int column, int row) const {
    const ivec2 size = samples();
    if (column < 0 || row < 0 || column >= size.x || row >= size.y) {
        fail("Terrain::sample: column {}, row {} is outside the {} x {} grid", column, row, size.x, size.y);
    }
    return heightfield_->tiles().sample({column, row});
}

std::optional<float> Terrain::height_at(float x, float z) const {
    const auto point = locate_ground(*heightfield_, {x, z}, "Terrain::height_at");
    if (!point) return std::nullopt;
    return static_cast<float>(point->cell.height_at(point->within));
}

std::optional<vec3> Terrain::normal_at(float x, float z) const {
    const auto point = locate_ground(*heightfield_, {x, z}, "Terrain::normal_at");
    if (!point) return std::nullopt;
    return ground_normal(*point, cell_size());
}

std::optional<Angle> Terrain::slope_at(float x, float z) const {
    const auto point = locate_ground(*heightfield_, {x, z}, "Terrain::slope_at");
    if (!point) return std::nullopt;
    return slope_of_normal(ground_normal(*point, cell_size()));
}

std::optional<float> Terrain::paint_at(float x, float z, int layer) const {
    if (layer < 0 || layer >= std::ssize(PaintWeights())) {
        fail("Terrain::paint_at: the layer must be from 0 to {}, not {}", PaintWeights().size() - 1, layer);
    }
    const auto point = locate_ground(*heightfield_, {x, z}, "Terrain::paint_at");
    if (!point) return std::nullopt;
    const auto weight = [&](ivec2 corner) {
        return heightfield_->paint().sample(point->place + corner)[layer] / 255.0;
    };
    const auto along_row = [&](int row) { return std::lerp(weight({0, row}), weight({1, row}), point->within.x); };
    return static_cast<float>(std::lerp(along_row(0), along_row(1), point->within.y));
}

bool Terrain::line_of_sight(vec3 from, vec3 to) const {
    if (!is_finite(from) || !is_finite(to)) fail("Terrain::line_of_sight: a point is NaN or infinite");
    constexpr float share_of_cell = 1e-3f;
    const float clearance = share_of_cell * std::min({cell_size().x, cell_size().y, 1.0f});
    from.y += clearance + rounding_allowance(from);
    to.y += clearance + rounding_allowance(to);
    // The ray's far end takes the rounding of its direction, so that must be the end with more allowance.
    if (rounding_allowance(from) > rounding_allowance(to)) std::swap(from, to);
    const Ray ray{from, to - from};
    if (!is_finite(ray.direction)) fail("Terrain::line_of_sight: the points are too far apart");
    const auto span = span_within(bounds(), ray, 1);
    return !span || !crosses_ground(*heightfield_, segment_in_grid(*heightfield_, ray, *span));
}

std::optional<SurfaceHit> Terrain::raycast(const Ray& ray, float max_distance) const {
    if (!is_finite(ray.origin) || !is_finite(ray.direction) || ray.direction == vec3(0)) {
        fail("Terrain::raycast: the ray must be finite and have a direction");
    }
    if (std::isnan(max_distance)) fail("Terrain::raycast: the greatest distance is not a number");
    const Heightfield& field = *heightfield_;
    const auto span = span_within(field.bounds(), ray, max_distance);
    if (!span) return std::nullopt;

    const auto hit = first_ground_hit(field, segment_in_grid(field, ray, *span));
    if (!hit) return std::nullopt;

    const double distance = span->enter + (span->leave - span->enter) * hit->fraction;
    const vec3 normal = ground_normal({field.tiles().cell(hit->cell), hit->within}, field.cell_size());
    return SurfaceHit{point_along(ray, distance), normal, static_cast<float>(distance)};
}

void Terrain::set_look(const TerrainLook& look) {
    check_terrain_look(look);
    *look_ = look;
}

} // namespace keel

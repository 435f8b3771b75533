#include "assets/occluder/inner_points.hpp"

#include "assets/occluder/convex_polygon.hpp"

#include <algorithm>

namespace keel {
namespace {

constexpr int grid_side = 12;
/// The grid has a rim of points that are always outside.
constexpr int grid_row = grid_side + 2;
constexpr int grid_layer = grid_row * grid_row;
/// Where in its cell each point is. Off centre, so that symmetric meshes have no edge on a line of points.
constexpr glm::dvec3 place_in_cell(0.5137, 0.4871, 0.5059);

using GridValues = std::array<int, grid_layer * grid_row>;

int grid_index(int x, int y, int z) {
    return (x + 1) * grid_layer + (y + 1) * grid_row + z + 1;
}

/// Counts the triangles that each line of points along Z passes, front ones up and back ones down.
class WindingGrid {
public:
    /// The corners are in a space that has the points at whole numbers.
    void add(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        // The corners are above -1, so these round up and down.
        const glm::ivec2 low = glm::ivec2(grid_side) - glm::ivec2(double{grid_side} - glm::min(a, glm::min(b, c)));
        const glm::ivec2 high = glm::ivec2(glm::max(a, glm::max(b, c)) + 1.0) - 1;
        for (int x = low.x; x <= high.x; ++x) {
            for (int y = low.y; y <= high.y; ++y) {
                const glm::dvec3 line(x, y, 0);
                cross_line(x, y, a - line, b - line, c - line);
            }
        }
    }

    /// 1 where the winding number is surely positive, and otherwise 0.
    GridValues inside() const {
        GridValues marks{};
        for (int x = 0; x < grid_side; ++x) {
            for (int y = 0; y < grid_side; ++y) {
                if (is_unsure_[x][y]) continue;
                int winding = 0;
                for (int z = 0; z < grid_side; ++z) {
                    winding += steps_[grid_index(x, y, z)];
                    marks[grid_index(x, y, z)] = winding > 0;
                }
            }
        }
        return marks;
    }

private:
    void cross_line(int x, int y, const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        // Rounding can make one of these zero, but cannot give it the wrong sign.
        const glm::dvec3 weights(b.x * c.y - b.y * c.x, c.x * a.y - c.y * a.x, a.x * b.y - a.y * b.x);
        const double least = std::min({weights.x, weights.y, weights.z});
        const double most = std::max({weights.x, weights.y, weights.z});
        if (least < 0 && most > 0) return;
        if (least == 0 || most == 0) {
            is_unsure_[x][y] = true;
            return;
        }
        const double z = glm::dot(weights, glm::dvec3(a.z, b.z, c.z)) / (weights.x + weights.y + weights.z);
        steps_[grid_index(x, y, static_cast<int>(std::ceil(z)))] += most < 0 ? 1 : -1;
    }

    GridValues steps_{};
    std::array<std::array<bool, grid_side>, grid_side> is_unsure_{};
};

/// Turns each 1 into the number of steps to the nearest 0.
void measure_depths(GridValues& values) {
    for (size_t i = 0; i < values.size(); ++i) {
        if (values[i] > 0) values[i] = 1 + std::min({values[i - 1], values[i - grid_row], values[i - grid_layer]});
    }
    for (size_t i = values.size(); i-- > 0;) {
        if (values[i] == 0) continue;
        values[i] = std::min(values[i], 1 + std::min({values[i + 1], values[i + grid_row], values[i + grid_layer]}));
    }
}

} // namespace

std::vector<glm::dvec3> inner_points(const ClosedPart& part) {
    const glm::dvec3 cell = (glm::dvec3(part.bounds.max) - glm::dvec3(part.bounds.min)) / double{grid_side};
    const glm::dvec3 origin = glm::dvec3(part.bounds.min) + place_in_cell * cell;
    const glm::dvec3 scale = 1.0 / cell;
    const auto on_grid = [&](vec3 point) { return (glm::dvec3(point) - origin) * scale; };
    WindingGrid grid;
    for (const auto& [a, b, c] : part.triangles) grid.add(on_grid(a), on_grid(b), on_grid(c));
    GridValues depths = grid.inside();
    measure_depths(depths);

    std::vector<std::pair<int, int>> ranked;
    for (int i = 0; i < static_cast<int>(depths.size()); ++i) {
        if (depths[i] == 0) continue;
        // With its neighbours' depths, which tell apart the many points that are equally deep.
        int depth = depths[i];
        for (const int step : {1, grid_row, grid_layer}) depth += depths[i - step] + depths[i + step];
        ranked.emplace_back(-depth, i);
    }
    std::ranges::sort(ranked);
    std::vector<glm::dvec3> points;
    points.reserve(ranked.size());
    for (const auto& [rank, i] : ranked) {
        const glm::ivec3 place(i / grid_layer, i / grid_row % grid_row, i % grid_row);
        const glm::dvec3 point = origin + glm::dvec3(place - 1) * cell;
        const auto allows = [&](const glm::dvec4& limit) { return height_above(limit, point) < 0; };
        if (std::ranges::all_of(part.limits, allows)) points.push_back(point);
    }
    return points;
}

} // namespace keel

#include "assets/occluder/solid_carver.hpp"

#include <algorithm>

namespace keel {
namespace {

/// A triangle that is no further inside than this counts as outside. The solid is shrunk by far more.
constexpr double touching_depth = 1e-6;
constexpr double least_clearance = 1e-4;
constexpr double double_rounding = 1e-12;

/// The point of a convex polygon's outline that is nearest the origin.
glm::dvec3 nearest_on_outline(std::span<const glm::dvec3> corners) {
    glm::dvec3 start = corners.back();
    glm::dvec3 nearest = start;
    for (const glm::dvec3& end : corners) {
        const glm::dvec3 point = nearest_on_side(start, end, glm::dvec3(0));
        if (glm::dot(point, point) < glm::dot(nearest, nearest)) nearest = point;
        start = end;
    }
    return nearest;
}

/// Whether the point of a triangle's plane that is nearest the origin is within it.
bool faces_origin(const std::array<glm::dvec3, 3>& corners, const glm::dvec3& normal) {
    const auto& [a, b, c] = corners;
    return glm::dot(glm::cross(a, b), normal) > 0 && glm::dot(glm::cross(b, c), normal) > 0 &&
           glm::dot(glm::cross(c, a), normal) > 0;
}

glm::dvec3 area_vector_of(const std::array<glm::dvec3, 3>& corners) {
    return glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
}

uint32_t index_of_corner(std::vector<glm::dvec3>& corners, const glm::dvec3& point, double tolerance) {
    const auto found = std::ranges::find_if(corners, [&](const glm::dvec3& corner) {
        return glm::dot(corner - point, corner - point) < tolerance * tolerance;
    });
    const auto index = static_cast<uint32_t>(found - corners.begin());
    if (index == corners.size()) corners.push_back(point);
    return index;
}

} // namespace

SolidCarver::SolidCarver(const ClosedPart& part, const glm::dvec3& seed, std::span<const Wish> wishes, double give,
                         size_t most_faces)
    : seed_(seed),
      scale_(1.0 / (glm::dvec3(part.bounds.max) - glm::dvec3(part.bounds.min))),
      give_(give),
      most_faces_(most_faces) {
    const auto add_limit = [&](const glm::dvec4& plane) {
        const glm::dvec3 normal = glm::dvec3(plane) / scale_;
        const double distance = -height_above(plane, seed) / glm::length(normal);
        sides_.push_back({glm::normalize(normal), distance, distance});
    };
    for (int axis = 0; axis < 3; ++axis) {
        glm::dvec3 normal(0);
        normal[axis] = 1;
        add_limit(plane_through(part.bounds.max, normal));
        add_limit(plane_through(part.bounds.min, -normal));
    }
    for (const glm::dvec4& limit : part.limits) add_limit(limit);
    wishes_.reserve(wishes.size());
    for (const Wish& wish : wishes) wishes_.push_back({local(wish.point), wish.weight});
}

std::array<glm::dvec3, 3> SolidCarver::local(const TriangleCorners& triangle) const {
    return {local(triangle[0]), local(triangle[1]), local(triangle[2])};
}

double SolidCarver::distance_to(const TriangleCorners& triangle) const {
    const std::array<glm::dvec3, 3> corners = local(triangle);
    const glm::dvec3 normal = area_vector_of(corners);
    if (faces_origin(corners, normal)) return std::abs(glm::dot(normal, corners[0])) / glm::length(normal);
    return glm::length(nearest_on_outline(corners));
}

bool SolidCarver::is_beyond_a_side(const std::array<glm::dvec3, 3>& corners) {
    const auto is_beyond = [&](const Side& side) {
        const double limit = side.distance - touching_depth;
        return glm::dot(side.normal, corners[0]) > limit && glm::dot(side.normal, corners[1]) > limit &&
               glm::dot(side.normal, corners[2]) > limit;
    };
    // Neighbouring triangles are mostly beyond the same one.
    if (is_beyond(sides_[last_side_])) return true;
    const auto found = std::ranges::find_if(sides_, is_beyond);
    if (found == sides_.end()) return false;
    last_side_ = found - sides_.begin();
    return true;
}

void SolidCarver::exclude(const TriangleCorners& triangle) {
    const std::array<glm::dvec3, 3> corners = local(triangle);
    if (is_beyond_a_side(corners)) return;
    piece_.assign(corners);
    for (const Side& side : sides_) {
        piece_.clip({side.normal, touching_depth - side.distance});
        if (piece_.is_empty()) return;
    }
    const auto share_kept = [&](const Side& side) { return piece_.least_along(side.normal) / side.first_distance; };
    Side* easiest = &sides_.front();
    double most_kept = share_kept(*easiest);
    for (Side& side : sides_) {
        const double kept = share_kept(side);
        if (kept > most_kept) easiest = &side;
        most_kept = std::max(most_kept, kept);
    }
    if (most_kept < 1 - give_ && sides_.size() < most_faces_) {
        const Side side = best_new_side(corners);
        sides_.push_back(side);
        std::erase_if(wishes_, [&](const Wish& wish) { return glm::dot(side.normal, wish.point) > side.distance; });
        return;
    }
    ran_out_of_faces_ |= most_kept < 1 - give_;
    easiest->distance = piece_.least_along(easiest->normal);
}

SolidCarver::Side SolidCarver::side_against_piece(const glm::dvec3& normal) const {
    const double distance = piece_.least_along(normal);
    return {normal, distance, distance};
}

int SolidCarver::loss_to(const Side& side) const {
    if (side.distance < least_clearance) return std::numeric_limits<int>::max();
    int loss = 0;
    for (const Wish& wish : wishes_) loss += glm::dot(side.normal, wish.point) > side.distance ? wish.weight : 0;
    return loss;
}

SolidCarver::Side SolidCarver::best_new_side(const std::array<glm::dvec3, 3>& corners) const {
    // Any direction gives a side that excludes the piece. The triangle's own plane fits best, so it wins a tie.
    Side best = side_against_piece({0, 1, 0});
    int least_loss = std::numeric_limits<int>::max();
    const auto consider = [&](const glm::dvec3& direction) {
        const double length = glm::length(direction);
        if (least_loss == 0 || length == 0) return;
        const Side side = side_against_piece(direction / length);
        const int loss = loss_to(side);
        if (loss < least_loss) best = side;
        least_loss = std::min(least_loss, loss);
    };
    const glm::dvec3 normal = area_vector_of(corners);
    consider(glm::dot(normal, corners[0]) < 0 ? -normal : normal);
    const glm::dvec3 nearest = nearest_on_outline(piece_.corners());
    consider(nearest);
    for (int axis = 0; axis < 3; ++axis) {
        glm::dvec3 direction(0);
        direction[axis] = nearest[axis];
        consider(direction);
    }
    return best;
}

bool SolidCarver::holds(const glm::dvec3& point) const {
    const glm::dvec3 place = local(point);
    return std::ranges::all_of(sides_, [&](const Side& side) { return glm::dot(side.normal, place) < side.distance; });
}

std::optional<Hull> SolidCarver::hull(double rounding) const {
    const double local_rounding = rounding * std::max({scale_.x, scale_.y, scale_.z});
    const double clearance = std::max(least_clearance, 4 * local_rounding);
    const double nearest = std::ranges::min(sides_, {}, &Side::distance).distance;
    if (nearest < 2 * clearance) return std::nullopt;

    // Floats would not keep the direction of a shorter edge.
    const double shortest_edge = clearance / 2;
    std::vector<glm::dvec3> corners;
    std::vector<std::vector<uint32_t>> loops;
    ConvexPolygon face;
    for (const Side& side : sides_) {
        face.assign_square(side.normal * side.distance, side.normal, 2);
        for (const Side& other : sides_) {
            // With a little to spare, so that a side that repeats another does not tear its face.
            if (&other != &side) face.clip({other.normal, -other.distance - double_rounding});
            if (face.is_empty()) break;
        }
        std::vector<uint32_t> loop;
        for (const glm::dvec3& corner : face.corners()) {
            const uint32_t index = index_of_corner(corners, corner, shortest_edge);
            if (std::ranges::count(loop, index) == 0) loop.push_back(index);
        }
        const auto is_repeat = [&](const std::vector<uint32_t>& other) {
            return std::ranges::is_permutation(other, loop);
        };
        if (loop.size() >= 3 && std::ranges::none_of(loops, is_repeat)) loops.push_back(std::move(loop));
    }
    // Shrinking it towards the seed keeps the faces that met at a corner meeting there.
    const glm::dvec3 to_mesh = (1 - clearance / nearest) / scale_;
    std::vector<vec3> points;
    points.reserve(corners.size());
    for (const glm::dvec3& corner : corners) points.emplace_back(seed_ + corner * to_mesh);
    Hull solid(std::move(points), loops);
    solid.is_inner = true;
    return solid;
}

} // namespace keel

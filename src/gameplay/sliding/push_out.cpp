#include "gameplay/sliding/push_out.hpp"

namespace keel {
namespace {

using precise::Point;

/// The shortest move along `axes` that goes one metre along the normal. Zero if that would be a long way round.
Point way_along(const Point& normal, const Point& axes) {
    constexpr double least_length_squared = 0.01;
    const Point allowed = normal * axes;
    const double length_squared = glm::dot(allowed, allowed);
    return length_squared > least_length_squared ? allowed / length_squared : Point(0);
}

SurfaceSearch narrowed(const SurfaceSearch& search, const std::function<bool(const Surface&)>& admits) {
    SurfaceSearch narrower = search;
    narrower.admits = admits;
    return narrower;
}

std::optional<Impact> way_out_of_solid(const SurfaceSearch& search, const precise::Capsule& capsule, Slot solid,
                                       const Point& axes) {
    const SurfaceSearch itself = narrowed(search, [&](const Surface& surface) { return surface.slot == solid; });
    const SurfaceSearch others = narrowed(search, [&](const Surface& surface) { return surface.slot != solid; });
    const precise::Capsule center{capsule.center};
    NearestProbe nearest(center, Probe::never);
    search_surface(search.scene(), {solid}, nearest);
    if (!nearest.found) return std::nullopt;

    std::optional<Impact> best;
    bool best_is_clear = false;
    for (const Point& way : {-nearest.found->normal, {0, 1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}) {
        if (way_along(way, axes) == Point(0)) continue;
        const Point direction = glm::normalize(way * axes);
        auto exit = first_impact(itself, center, direction, std::numeric_limits<float>::max());
        if (!exit || !exit->contact.is_from_behind) continue;
        exit->distance += capsule.radius + capsule.half_height * std::abs(direction.y);
        exit->contact.normal = direction;
        // Hemmed in on every side, as in a heap of crates, it goes up or sideways but never through the floor.
        const bool is_clear = !first_impact(others, center, direction, exit->distance);
        if (!is_clear && direction.y < 0) continue;
        if (best && std::pair(!is_clear, exit->distance) >= std::pair(!best_is_clear, best->distance)) continue;
        best = exit;
        best_is_clear = is_clear;
    }
    return best;
}

std::optional<Impact> way_out_of_ground(const SurfaceSearch& search, const precise::Capsule& capsule,
                                        const Point& axes) {
    const auto search_all_ground = [&](Probe& probe) {
        search.each_ground([&](const Surface& surface) { search_surface(search.scene(), surface, probe); });
    };
    // One that only touches the ground from below, as in a cave, stays there.
    NearestProbe deep_overlap(capsule, -capsule.radius / 2);
    search_all_ground(deep_overlap);
    if (!deep_overlap.found) return std::nullopt;
    NearestProbe probe({capsule.center}, Probe::never);
    search_all_ground(probe);
    if (!probe.found || !probe.found->is_from_behind || probe.found->normal.y >= 0) return std::nullopt;
    const Point way = way_along(-probe.found->normal, axes) * (probe.found->width + capsule.radius / 2);
    if (way == Point(0)) return std::nullopt;
    probe.found->normal = glm::normalize(way);
    return Impact{*probe.found, glm::length(way)};
}

} // namespace

std::vector<Contact> push_off_surfaces(const SurfaceSearch& search, precise::Capsule& capsule, double slack,
                                       const Point& axes) {
    constexpr int most_rounds = 24;
    std::vector<Contact> pushers;
    for (int round = 0; round < most_rounds; ++round) {
        std::vector<Contact> contacts = contacts_within(search, capsule, -slack);
        std::erase_if(contacts, [&](const Contact& contact) { return way_along(contact.normal, axes) == Point(0); });
        if (contacts.empty()) break;
        // The mean of the pushes, unlike each in turn, comes to rest where they oppose each other.
        Point push(0);
        for (const Contact& contact : contacts) push -= way_along(contact.normal, axes) * contact.width;
        push /= static_cast<double>(contacts.size());
        if (round == 0) pushers = contacts;
        if (glm::length(push) < slack / 4) break;
        capsule.center += push;
    }
    return pushers;
}

std::optional<Contact> escape_solid(const SurfaceSearch& search, precise::Capsule& capsule, const Point& axes) {
    const std::vector<Slot> solids = search.solids_around(capsule.center);
    const auto exit = solids.empty() ? way_out_of_ground(search, capsule, axes)
                                     : way_out_of_solid(search, capsule, solids.front(), axes);
    if (!exit) return std::nullopt;
    capsule.center += exit->contact.normal * exit->distance;
    return exit->contact;
}

} // namespace keel

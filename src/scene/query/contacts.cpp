#include "scene/query/contacts.hpp"

#include "scene/query/argument_checks.hpp"

#include <tuple>

namespace keel {
namespace {

/// Wider than any gap that counts as closed.
constexpr double touching_margin = 1e-8;

/// Whether nothing of a shape is in front of the tangent plane of one of the contacts.
/// `height_over(contact)` is that of the shape's highest point.
template <class Height>
bool is_behind_any(std::span<const Contact> contacts, const precise::Capsule& capsule, Height&& height_over) {
    if (contacts.empty()) return false;
    // The pieces of one wall or floor are only as level as floats can place them.
    const double tolerance = std::min(float_rounding(capsule), capsule.radius / 4);
    return std::ranges::any_of(contacts, [&](const Contact& contact) { return height_over(contact) <= tolerance; });
}

bool is_behind(std::span<const Contact> contacts, const precise::Capsule& capsule, const precise::Block& block) {
    return is_behind_any(contacts, capsule, [&](const Contact& contact) {
        return glm::dot(block.center - contact.point, contact.normal) + glm::dot(block.half, glm::abs(contact.normal));
    });
}

bool is_behind(std::span<const Contact> contacts, const precise::Capsule& capsule, const precise::Face& face) {
    return is_behind_any(contacts, capsule, [&](const Contact& contact) {
        const auto height = [&](size_t corner) { return glm::dot(face[corner] - contact.point, contact.normal); };
        return std::max({height(0), height(1), height(2)});
    });
}

Contact contact_with(const precise::Face& face, Slot slot, const precise::Gap& gap) {
    return {gap, slot, glm::dot(precise::area_normal(face), gap.normal) < 0};
}

class ImpactProbe : public Probe {
public:
    ImpactProbe(const precise::Capsule& capsule, const precise::Point& direction, std::span<const Contact> leaving)
        : capsule_(capsule), direction_(direction), leaving_(leaving) {}

    double bound(const precise::Block& block) const override {
        return is_behind(leaving_, capsule_, block) ? never : precise::least_travel(capsule_, direction_, block);
    }

    precise::Block region() const override {
        const precise::Point way = direction_ * std::min(limit, precise::endless);
        const precise::Point back = glm::min(way, 0.0) - (capsule_.radius + touching_margin);
        const precise::Point front = glm::max(way, 0.0) + (capsule_.radius + touching_margin);
        return capsule_.widen(precise::Block::between(capsule_.center + back, capsule_.center + front)).padded();
    }

    void test(const precise::Face& face, Slot slot) override {
        if (is_behind(leaving_, capsule_, face)) return;
        const auto touch = precise::first_touch(capsule_, direction_, limit, face);
        if (!touch || (found && touch->distance == found->distance && slot >= found->contact.slot)) return;
        found = {contact_with(face, slot, touch->gap), touch->distance};
        limit = touch->distance;
    }

    std::optional<Impact> found;

private:
    precise::Capsule capsule_;
    precise::Point direction_;
    std::span<const Contact> leaving_;
};

} // namespace

NearestProbe::NearestProbe(const precise::Capsule& capsule, double reach, std::span<const Contact> known)
    : capsule_(capsule), reach_(reach), known_(known) {
    limit = std::min(limit, capsule.radius + reach);
}

double NearestProbe::bound(const precise::Block& block) const {
    constexpr double below_any_rounding = 1 - 1e-12;
    const double distance = glm::length(capsule_.widen(block).offset_to(capsule_.center)) * below_any_rounding;
    return distance > limit || is_behind(known_, capsule_, block) ? never : distance;
}

precise::Block NearestProbe::region() const {
    const double distance = std::clamp(limit, 0.0, precise::endless) + touching_margin;
    return capsule_.widen({capsule_.center, precise::Point(distance)}).padded();
}

void NearestProbe::test(const precise::Face& face, Slot slot) {
    if (is_behind(known_, capsule_, face)) return;
    const precise::Gap gap = precise::gap_between(capsule_, face);
    if (!(gap.width <= reach_)) return;
    if (found && std::tie(gap.width, slot) >= std::tie(found->width, found->slot)) return;
    found = contact_with(face, slot, gap);
    limit = std::max(capsule_.radius + gap.width, 0.0);
}

double float_rounding(const precise::Capsule& capsule) {
    const precise::Point far = glm::abs(capsule.center);
    const double size = std::max({far.x, far.y, far.z}) + capsule.radius + capsule.half_height;
    return 2 * size * std::numeric_limits<float>::epsilon();
}

std::vector<Contact> contacts_within(const SurfaceSearch& search, const precise::Capsule& capsule, double reach) {
    constexpr size_t most_contacts = 8;
    std::vector<Contact> contacts;
    while (contacts.size() < most_contacts) {
        NearestProbe probe(capsule, reach, contacts);
        search.run(probe);
        // A triangle that pierces the capsule's segment may stand in front of its own contact.
        if (!probe.found || (!contacts.empty() && probe.found->point == contacts.back().point)) break;
        contacts.push_back(*probe.found);
    }
    return contacts;
}

std::optional<Impact> first_impact(const SurfaceSearch& search, const precise::Capsule& capsule,
                                   const precise::Point& direction, double length, std::span<const Contact> leaving) {
    ImpactProbe probe(capsule, direction, leaving);
    probe.limit = length;
    search.run(probe);
    return probe.found;
}

std::optional<Impact> sweep_capsule(const SurfaceSearch& search, const precise::Capsule& capsule,
                                    const precise::Point& motion) {
    const double length = glm::length(motion);
    if (length == 0) return std::nullopt;
    const precise::Point direction = motion / length;
    std::vector<Contact> contacts = contacts_within(search, capsule, float_rounding(capsule));
    const auto heads_into = [&](const Contact& contact) {
        return glm::dot(contact.normal, direction) < -precise::grazing_sine;
    };
    for (const Contact& contact : contacts) {
        if (contact.width <= 0 && heads_into(contact)) return Impact{contact, 0};
    }
    std::erase_if(contacts, heads_into);
    return first_impact(search, capsule, direction, length, contacts);
}

std::optional<Hit> Scene::sweep(const Sphere& sphere, vec3 motion, const Query& query) const {
    constexpr const char* call = "Scene::sweep";
    check_query_sphere(sphere, call);
    check_query_vector(motion, "the motion", call);
    const auto impact = sweep_capsule({*this, query, call}, {sphere.center, sphere.radius}, motion);
    return impact ? std::optional(impact->contact.to_hit(*data_, impact->distance)) : std::nullopt;
}

} // namespace keel

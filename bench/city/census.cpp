#include "city/census.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace bench {
namespace {

// A label is six bits of each channel, which leaves room for the driver's rounding of sRGB.
constexpr uint32_t label_bits = 6;
constexpr uint32_t label_step = 256 >> label_bits;
constexpr uint32_t label_count = 1 << 3 * label_bits;
constexpr uint32_t removed_label = 1; // Zero is black: the background and terrain.
constexpr uint32_t first_kept_label = 2;

keel::Look labelled(const keel::Look& look, uint32_t label) {
    if (label >= label_count) throw std::runtime_error("city: a view has too many objects to tell apart");
    if (!look.mesh.data()->colors.empty()) throw std::runtime_error("city: vertex colours would spoil the labels");
    const auto level = [&](uint32_t channel) {
        return uint8_t((label >> channel * label_bits) % (1 << label_bits) * label_step + label_step / 2);
    };
    return {look.mesh,
            {.color = keel::to_color({level(0), level(1), level(2)}),
             .shading = keel::Shading::Unlit,
             .double_sided = look.material.double_sided}};
}

uint32_t label_of(keel::Pixel pixel) {
    return pixel.r / label_step | pixel.g / label_step << label_bits | pixel.b / label_step << 2 * label_bits;
}

/// Draws all of `list`: each of the `kept` slots under a label of its own, in order, and the rest under one label.
keel::Image draw_labels(keel::Renderer& renderer, keel::DrawList list, const std::vector<uint32_t>& kept) {
    std::vector<keel::Look> looks;
    for (const keel::Look& look : list.looks) looks.push_back(look.mesh ? labelled(look, removed_label) : look);

    std::vector<keel::Instance> instances;
    for (const auto& run : list.instance_runs) instances.insert(instances.end(), run.begin(), run.end());
    size_t found = 0;
    for (keel::Instance& instance : instances) {
        if (found == kept.size() || kept[found] != instance.slot) continue;
        looks.push_back(labelled(list.look(instance.look), first_kept_label + uint32_t(found++)));
        instance.look = (looks.size() - 1) % label_count;
    }
    if (found != kept.size()) throw std::runtime_error("city: occlusion culling lists what frustum culling does not");

    constexpr keel::Color black{0, 0, 0};
    list.looks = looks;
    list.instance_runs = {instances};
    list.lights.clear();
    list.environment = {.ambient = black, .background = black};
    renderer.draw(list);
    return renderer.screenshot();
}

} // namespace

std::vector<uint32_t> listed_slots(const keel::DrawList& list) {
    std::vector<uint32_t> slots;
    for (const auto& run : list.instance_runs) {
        for (const keel::Instance& instance : run) slots.push_back(instance.slot);
    }
    return slots;
}

Census::Census(std::string row, const keel::Scene& scene, std::span<const keel::Node> counted)
    : row_(std::move(row)), scene_(scene) {
    for (const keel::Node node : counted) {
        const auto slot = static_cast<uint32_t>(node.id());
        counted_.resize(std::max<size_t>(counted_.size(), slot + 1));
        counted_[slot] = true;
    }
}

void Census::count(const keel::DrawList& culled) {
    const Tally tally = survey(culled, culled.view.size());
    total_.in_frustum += tally.in_frustum;
    total_.drawn += tally.drawn;
    total_.visible += tally.visible;
    ++views_;
}

void Census::check_at_4k(const keel::DrawList& culled) {
    survey(culled, {3840, 2160});
}

Census::Tally Census::survey(const keel::DrawList& culled, keel::ivec2 size) {
    const keel::View& view = culled.view;
    keel::build_draw_list(scene_, view, unculled_, {.occlusion = false});
    unculled_.view = keel::View(view.camera_matrix(), view.lens(), size);
    const std::vector<uint32_t> kept = listed_slots(culled);
    const keel::Image picture = draw_labels(renderer_, unculled_, kept);

    std::vector<size_t> pixels_of(first_kept_label + kept.size());
    for (const keel::Pixel pixel : picture.pixels()) ++pixels_of.at(label_of(pixel));
    if (pixels_of[removed_label] != 0) {
        throw std::runtime_error(fmt::format("{}: removed objects own {} pixels at {} x {}, seen from ({}, {}, {})",
                                             row_, pixels_of[removed_label], size.x, size.y, view.eye().x, view.eye().y,
                                             view.eye().z));
    }

    Tally tally;
    for (const uint32_t slot : listed_slots(unculled_)) tally.in_frustum += is_counted(slot);
    for (size_t i = 0; i < kept.size(); ++i) {
        tally.drawn += is_counted(kept[i]);
        tally.visible += is_counted(kept[i]) && pixels_of[first_kept_label + i] != 0;
    }
    return tally;
}

std::map<std::string, double> Census::notes() const {
    const auto hidden = double(std::max<size_t>(total_.in_frustum - total_.visible, 1));
    return {{"hidden_removed", double(total_.in_frustum - total_.drawn) / hidden},
            {"in_frustum", double(total_.in_frustum) / double(views_)},
            {"drawn", double(total_.drawn) / double(views_)},
            {"visible", double(total_.visible) / double(views_)},
            {"wrongly_removed", 0}}; // Any would have thrown.
}

} // namespace bench

#include "editor/edits/naming.hpp"

#include <keel/core/to_text.hpp>

#include "editor/edits.hpp"
#include "scene/scene_data.hpp"

#include <charconv>

namespace keel {
namespace {

struct NumberedName {
    std::string_view stem;
    uint64_t number = 1;
};

NumberedName split_off_number(std::string_view name) {
    const size_t space = name.rfind(' ');
    if (space == std::string_view::npos) return {name};
    uint32_t number = 0;
    const char* const end = name.data() + name.size();
    const auto read = std::from_chars(name.data() + space + 1, end, number);
    if (read.ec != std::errc() || read.ptr != end) return {name};
    return {name.substr(0, space), number};
}

} // namespace

NameNumbers::NameNumbers(const Scene& scene, std::span<const std::string> names) {
    for (const std::string& name : names) highest_by_stem_.emplace(split_off_number(name).stem, 0);
    SceneData& data = scene.data();
    const auto note = [&](Slot slot) {
        if (data.attachments.find(slot, typeid(Transient))) return false;
        if (const LabelIndex::Entry* const name = data.names.first_of_node(slot)) {
            const auto [stem, number] = split_off_number(name->label->first);
            const auto known = highest_by_stem_.find(stem);
            if (known != highest_by_stem_.end()) known->second = std::max(known->second, number);
        }
        return true;
    };
    for (const Node top : scene.top_nodes()) data.nodes.walk(SceneData::slot_of(top), note);
}

std::string NameNumbers::next(std::string_view name) {
    const std::string stem(split_off_number(name).stem);
    return to_text(stem, ' ', ++highest_by_stem_.at(stem));
}

std::string unused_node_name(const Scene& scene, const std::string& name) {
    const bool is_taken = std::ranges::any_of(scene.find_all(name), is_in_level);
    return is_taken ? NameNumbers(scene, {&name, 1}).next(name) : name;
}

} // namespace keel

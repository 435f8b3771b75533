#include "level/models/part_addresses.hpp"

#include "core/reversed.hpp"

#include <algorithm>
#include <array>

namespace keel {
namespace {

constexpr std::array<std::pair<char, std::string_view>, 3> address_escapes{{{'/', "%2F"}, {'#', "%23"}, {'%', "%25"}}};

std::string escaped_part_name(std::string_view name) {
    std::string text;
    for (const char& letter : name) {
        const auto escape = std::ranges::find(address_escapes, letter, [](const auto& pair) { return pair.first; });
        text += escape != address_escapes.end() ? escape->second : std::string_view(&letter, 1);
    }
    return text;
}

} // namespace

PartAddresses::PartAddresses(const ModelSource& source) {
    const auto count = static_cast<uint32_t>(source.parts.size());
    std::map<std::pair<uint32_t, std::string_view>, uint32_t> namesakes;
    for (uint32_t part = 0; part < count; ++part) {
        const uint32_t parent = source.parts[part].parent.value_or(none);
        std::string step = escaped_part_name(source.parts[part].name);
        if (!step.empty()) {
            const auto [entry, is_first] = by_name_.try_emplace(step, part);
            if (!is_first) entry->second = none;
        }
        const uint32_t number = ++namesakes[{parent, source.parts[part].name}];
        if (number > 1 || step.empty()) step += '#' + std::to_string(number);
        by_parent_and_step_.emplace(std::pair(parent, step), part);
        steps_.push_back(std::move(step));
        steps_before_.push_back(parent);
    }
    for (const auto& [name, part] : by_name_) {
        if (part != none) steps_before_[part] = none;
    }
}

std::string PartAddresses::address_of(uint32_t part) const {
    std::vector<uint32_t> above;
    for (; part != none; part = steps_before_[part]) above.push_back(part);
    std::string address;
    for (const uint32_t step : reversed(above)) {
        if (!address.empty()) address += '/';
        address += steps_[step];
    }
    return address;
}

std::optional<uint32_t> PartAddresses::find(std::string_view address) const {
    uint32_t part = none;
    for (size_t start = 0; start <= address.size();) {
        const size_t end = std::min(address.find('/', start), address.size());
        const std::string step(address.substr(start, end - start));
        const auto child = by_parent_and_step_.find({part, step});
        const auto named = start == 0 ? by_name_.find(step) : by_name_.end();
        part = named != by_name_.end() ? named->second : none;
        if (child != by_parent_and_step_.end()) part = child->second;
        if (part == none) return std::nullopt;
        start = end + 1;
    }
    return part;
}

std::string name_in_address(std::string_view address) {
    std::string_view step = address.substr(address.rfind('/') + 1);
    step = step.substr(0, step.find('#'));
    std::string name;
    while (!step.empty()) {
        const auto starts_step = [&](const auto& pair) { return step.starts_with(pair.second); };
        const auto escape = std::ranges::find_if(address_escapes, starts_step);
        const bool is_escape = escape != address_escapes.end();
        name += is_escape ? escape->first : step.front();
        step.remove_prefix(is_escape ? escape->second.size() : 1);
    }
    return name;
}

} // namespace keel

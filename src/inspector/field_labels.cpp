#include "inspector/field_labels.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace keel {
namespace {

using Wording = std::pair<std::string_view, std::string_view>;

std::string_view reworded(std::span<const Wording> wordings, std::string_view word, std::string_view otherwise) {
    const auto found = std::ranges::find(wordings, word, &Wording::first);
    return found != wordings.end() ? found->second : otherwise;
}

} // namespace

std::string label_of_key(std::string_view key) {
    static constexpr auto spellings = std::to_array<Wording>({{"2d", "2D"},
                                                              {"3d", "3D"},
                                                              {"color", "colour"},
                                                              {"fov", "field of view"},
                                                              {"fps", "FPS"},
                                                              {"uv", "UV"},
                                                              {"x", "X"},
                                                              {"y", "Y"},
                                                              {"z", "Z"}});
    std::string label;
    for (size_t start = 0; start < key.size();) {
        const size_t end = std::min(key.find('_', start), key.size());
        const std::string_view word = key.substr(start, end - start);
        if (!label.empty() && !word.empty()) label += ' ';
        label += reworded(spellings, word, word);
        start = end + 1;
    }
    if (!label.empty() && label[0] >= 'a' && label[0] <= 'z') label[0] = static_cast<char>(label[0] - 'a' + 'A');
    return label;
}

std::string_view own_null_caption(std::string_view key) {
    static constexpr auto captions = std::to_array<Wording>({{"", "From the picture"},
                                                             {"area", "Anywhere"},
                                                             {"background", "The sky"},
                                                             {"clearance", "Through the ground"},
                                                             {"layer", "As its parent"},
                                                             {"rate", "At once"},
                                                             {"region", "All of it"},
                                                             {"rock_slope", "Automatic"},
                                                             {"room", "Anywhere"},
                                                             {"shore_height", "Automatic"},
                                                             {"size", "To the horizon"},
                                                             {"snow_height", "Automatic"},
                                                             {"tint", "As its parent"},
                                                             {"turn_speed", "At once"},
                                                             {"walls", "Through them"}});
    return reworded(captions, key, "None");
}

std::string_view own_item_label(std::string_view list_key, size_t index) {
    static constexpr std::array sides{"Width", "Height"};
    static constexpr std::array layers{"Sand", "Grass", "Rock", "Snow", "Earth", "Paving", "Forest", "Ash"};
    if (list_key == "size") return sides.at(index);
    return list_key == "layers" ? layers.at(index) : "";
}

bool is_rarely_used(std::string_view key) {
    return key.ends_with("_map") || key == "uv_transform" || key == "bounds" || key == "walls" || key == "frames";
}

} // namespace keel

#include "option_values.hpp"

#include "commands.hpp"

#include <keel/app/parse_size.hpp>

#include <fmt/core.h>

#include <sstream>

namespace keel::cli {
namespace {

/// Nothing unless the text is just `Count` numbers within `least..most`, with commas between them.
template <glm::length_t Count>
std::optional<glm::vec<Count, float>> read_numbers(std::string_view text, float least, float most) {
    std::istringstream stream{std::string(text)};
    glm::vec<Count, float> numbers(0);
    char letter = 0;
    for (glm::length_t i = 0; i < Count; ++i) {
        if (i > 0 && !(stream >> letter && letter == ',')) return std::nullopt;
        if (!(stream >> numbers[i] && numbers[i] >= least && numbers[i] <= most)) return std::nullopt;
    }
    if (stream >> letter) return std::nullopt;
    return numbers;
}

} // namespace

float parse_number(std::string_view option, std::string_view text, float least, float most) {
    if (const auto number = read_numbers<1>(text, least, most)) return number->x;
    throw UsageError(fmt::format("{}: \"{}\" is not a number within {:g}..{:g}", option, text, least, most));
}

vec3 parse_point(std::string_view option, std::string_view text) {
    constexpr float farthest = 1e12f;
    if (const auto point = read_numbers<3>(text, -farthest, farthest)) return *point;
    throw UsageError(fmt::format("{}: \"{}\" is not X,Y,Z, each within {:g} of zero", option, text, farthest));
}

ivec2 parse_size(std::string_view option, std::string_view text, int longest_side) {
    if (const auto size = keel::parse_size(text, longest_side)) return *size;
    throw UsageError(fmt::format("{}: \"{}\" is not WxH, each within 1..{}", option, text, longest_side));
}

} // namespace keel::cli

#include <keel/core/to_text.hpp>

#include "core/fail.hpp"

namespace keel {

std::string fixed(double number, int decimals) {
    constexpr int most_decimals = 17;
    if (decimals < 0 || decimals > most_decimals)
        fail("fixed: the decimals must be within 0..{}, not {}", most_decimals, decimals);
    std::string text = fmt::format("{:.{}f}", number, decimals);
    if (text.starts_with('-') && text.find_first_not_of("-0.") == std::string::npos) text.erase(0, 1);
    return text;
}

void detail::append_text(std::string& text, double part) {
    std::string digits = fixed(part, 2);
    while (digits.ends_with('0')) digits.pop_back();
    if (digits.ends_with('.')) digits.pop_back();
    text += digits;
}

} // namespace keel

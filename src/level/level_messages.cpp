#include "level/level_messages.hpp"

#include "core/fail.hpp"
#include "level/text/raw_bytes.hpp"

namespace keel {

void fail_in_level(std::string_view place, std::string_view cause) {
    std::string line = is_valid_utf8(cause) ? std::string(cause) : percent_encoded(cause);
    std::ranges::replace_if(line, [](char letter) { return static_cast<uint8_t>(letter) < ' '; }, ' ');
    fail("{}: {}", place, line);
}

} // namespace keel

#include "level/text/raw_bytes.hpp"

#include <simdjson.h>

namespace keel {

bool is_valid_utf8(std::string_view text) {
    return simdjson::validate_utf8(text.data(), text.size());
}

} // namespace keel

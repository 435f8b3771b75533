#pragma once

#include <string_view>

namespace keel {

/// Throws ValueError, with the place and the cause, for tidied text that is not JSON. The fast parser tells neither.
void refuse_faulty_json(std::string_view text);

} // namespace keel

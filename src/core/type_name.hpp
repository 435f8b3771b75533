#pragma once

#include <string>
#include <typeinfo>

namespace keel {

/// As the program spells it, for a message.
std::string readable_name(const std::type_info& type);

} // namespace keel

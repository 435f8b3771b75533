#pragma once

#include <string>
#include <string_view>

namespace keel {

/// "inner_angle" gives "Inner angle".
std::string label_of_key(std::string_view key);

// These are for the keys of Keel's own types alone.

/// What it means that the field has no value.
std::string_view own_null_caption(std::string_view key);
/// Empty for an item that goes by its number.
std::string_view own_item_label(std::string_view list_key, size_t index);
bool is_rarely_used(std::string_view key);

} // namespace keel

#pragma once

#include <string>
#include <string_view>

namespace keel::gltf {

inline constexpr size_t deepest_json = 128;

[[noreturn]] void fail_for_deep_json();

/// simdjson does not say where text goes wrong, so what it refuses is read again, slowly, to throw an error that does.
/// If it is JSON after all, as with integers past 64 bits or padding of zeros, this spells it as simdjson takes it.
std::string respell_refused_json(std::string_view text);

} // namespace keel::gltf

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace keel::glsl {

// Each throws for the first error, as "name:line: cause".

/// `source` with its macros expanded and without comments. Everything stays on its line.
std::string preprocess(const std::string& source, std::string_view name);

/// The SPIR-V of the fragment shader that is `prelude` and then `source`, whose lines are counted from its own start.
std::vector<uint32_t> compile_fragment(const std::string& prelude, const std::string& source, std::string_view name);

/// What a user's name gains if Keel's shaders have it too. Errors leave it out.
inline constexpr std::string_view renamed_prefix = "keel_users_";

} // namespace keel::glsl

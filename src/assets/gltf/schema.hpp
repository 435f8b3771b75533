#pragma once

#include <nlohmann/json_fwd.hpp>

namespace keel::gltf {

using Json = nlohmann::json;

/// Throws unless each value that the importer reads has the right type, and each index is within its list. tinygltf
/// would take a default in silence. Whole numbers written as 1.0 or 1e2, which glTF allows, become integers.
void check_schema(Json& root);

} // namespace keel::gltf

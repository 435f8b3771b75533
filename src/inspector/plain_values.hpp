#pragma once

#include "gameplay/fields/value.hpp"
#include "inspector/field_editor.hpp"

namespace keel {

/// Edits the fields of a behaviour whose code this program lacks, each by the kind of value that it has.
void edit_plain_fields(FieldEditor& editor, Value& fields);

} // namespace keel

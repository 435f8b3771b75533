#pragma once

#include "inspector/field_editor.hpp"

namespace keel {

/// What every node has: its name, visibility, local transform, layer, tint and tags.
class NodePanel {
public:
    /// Throws for an edit that it has refused.
    void draw(Panel& panel, FieldEditor& fields, Node node);

private:
    void edit_transform(Panel& panel, Node node);
    void edit_tags(Panel::Rows& rows, Node node);

    RotationRow rotation_;
    std::string new_tag_;
    Node node_;
};

} // namespace keel

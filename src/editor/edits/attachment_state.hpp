#pragma once

#include <keel/terrain/terrain_look.hpp>

#include "gameplay/fields/value.hpp"

#include <memory>

namespace keel {

/// As `capture_fields`, but null where that refuses, so that the user can still put the value right.
Value capture_or_null(Description describe);

/// All that is attached to one node, as it was at one moment. Changes are seen through the values' fields, and taken
/// back with whole copies, so that what no field describes comes back too.
class AttachmentState {
public:
    explicit AttachmentState(Node node);

    /// Values that no level keeps, such as a camera's running state, are not compared.
    bool is_same_as(const AttachmentState& other) const;
    /// The order of attaching is right once `AttachmentStore::sort_by_rank` has run.
    void restore(Node node) const;
    /// Gives the node's values their old places in the order of attaching. Likewise.
    void restore_order(Node node) const;
    size_t bytes() const;

private:
    struct Kept {
        const std::type_info* type = nullptr;
        uint64_t rank = 0;
        /// Nothing for a type without fields, and null for fields that cannot be captured, as a NaN cannot.
        std::optional<Value> fields{};
        std::unique_ptr<detail::Attachment> copy{}; ///< Null for a type that cannot be copied.
    };

    const Kept* find(const std::type_info& type) const;
    bool has_all_fields_of(const AttachmentState& other) const;
    void detach_others(Node node) const;
    static void restore_value(Node node, const Kept& kept);

    std::vector<Kept> values_;
    /// The copies of a terrain share one look, so it is kept apart.
    std::unique_ptr<TerrainLook> terrain_look_;
};

} // namespace keel

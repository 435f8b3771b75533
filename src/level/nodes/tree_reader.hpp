#pragma once

#include "level/models/model_reader.hpp"
#include "level/nodes/plain_nodes.hpp"
#include "level/text/json_tokens.hpp"

namespace keel {

/// Makes the nodes of one of a level's lists in a scene. Every fault is a ValueError.
class TreeReader {
public:
    /// Finds the nodes under the level's key `list`, if it has one, and makes none yet. `first_place` is how many nodes
    /// other lists have had.
    TreeReader(const JsonTokens& json, std::string_view list, ModelReader& reader, OrderReader& order,
               uint32_t first_place);
    /// Destroys the nodes that it made, unless they have been released.
    ~TreeReader();
    TreeReader(const TreeReader&) = delete;
    TreeReader& operator=(const TreeReader&) = delete;

    uint32_t size() const { return static_cast<uint32_t>(entries_.size()); }
    /// `progress` is told what share has been made.
    void build(Scene& scene, FunctionRef<void(float)> progress);
    /// Leaves the nodes to the scene, and returns the top ones.
    std::vector<Node> release();

private:
    static constexpr uint32_t no_entry = UINT32_MAX;
    struct Entry {
        JsonTokens::Index object;
        uint32_t parent;
        uint32_t model = no_entry; ///< The nearest entry that places one, from this one up.
        bool is_part = false;
        bool is_in_parts = false;
        Node node{};
    };

    void find_nodes(JsonTokens::Index list);
    Entry entry_for(JsonTokens::Index object, uint32_t parent, bool is_in_parts) const;
    /// The entries in the order that their nodes are to be made.
    std::vector<uint32_t> making_order() const;
    void make_node(Scene& scene, uint32_t index);
    void link(SceneData& data, const Entry& entry) const;
    template <class Work>
    void in_node(JsonTokens::Index object, const Work& work) const;

    const JsonTokens& json_;
    ModelReader& reader_;
    OrderReader& order_;
    uint32_t first_place_;
    PlainNodes plain_{json_};
    /// In the file's order.
    std::vector<Entry> entries_;
};

} // namespace keel

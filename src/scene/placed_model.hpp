#pragma once

#include <keel/scene/node.hpp>

#include "scene/animation/node_link.hpp"

#include <filesystem>
#include <span>

namespace keel {

struct ModelSource;

/// Attached to the node that a model from a file was added as.
struct PlacedModel {
    std::shared_ptr<const ModelSource> source;
    std::vector<NodeLink> parts; ///< For each part of the source.
};

/// The top node of the placed model that `node` is a part of, or is itself. No node for any other, such as one added
/// under a part, or a part that has been moved out of its model or into another.
Node placed_model_top(Node node);

/// The absolute path of the file, for the top node of a placed model. Empty for any other node.
std::filesystem::path placed_model_file(Node node);

/// Which part of the model at `top` the node was made as, wherever it is now.
std::optional<uint32_t> part_index_in(Node top, Node node);

/// If the model has a source, marks `top` and the nodes that were made for the model's own.
void mark_placed_model(const Model& model, Node top, std::span<const Node> nodes);

/// Points the copied marks among `copies` at the copies of their parts.
void link_copied_models(const SceneData& from, std::span<const Slot> originals, SceneData& to,
                        std::span<const Slot> copies);

} // namespace keel

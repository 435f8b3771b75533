#pragma once

#include <keel/core/function_ref.hpp>
#include <keel/scene/node.hpp>

#include "inspector/panel_rows.hpp"

#include <filesystem>
#include <functional>

// Rows that choose from a list. Each returns whether the user chose.
namespace keel {

/// The inside of a popup: a search box, and those names that hold its text.
class SearchList {
public:
    /// What `draw` gives for Enter on text that no name holds.
    static constexpr size_t typed_text = SIZE_MAX;

    /// `list_names` is called as the popup opens. Returns the place of the name that was chosen, and closes it then.
    std::optional<size_t> draw(Gui& gui, const char* hint, FunctionRef<std::vector<std::string>()> list_names);
    const std::string& text() const { return text_; }

private:
    void find_matches();
    std::optional<size_t> draw_matches(Gui& gui) const;

    std::string text_;
    std::vector<std::string> names_;
    std::vector<size_t> matches_;
};

class NodePicker {
public:
    /// Offers the nodes of `scene`, with `first` at the top. A row of the scene tree can be dropped on it too.
    bool draw(Panel::Rows& rows, std::string_view label, Node& node, const Scene& scene, Node first);

private:
    std::vector<std::string> list_nodes(const Scene& scene, Node first);

    SearchList list_;
    std::vector<Node> nodes_;
};

class TexturePicker {
public:
    using ListImages = std::function<std::vector<std::filesystem::path>()>;

    /// Throws for a file that does not load, once its row is whole.
    bool draw(Panel::Rows& rows, std::string_view label, Texture& texture, const ListImages& list_images);

private:
    std::optional<std::filesystem::path> draw_files(Gui& gui, const ListImages& list_images);

    SearchList list_;
    std::vector<std::filesystem::path> files_;
};

/// Its file's name, or else its size.
std::string texture_caption(const Texture& texture);

bool pick_layers(Panel::Rows& rows, std::string_view label, uint32_t& mask);

} // namespace keel

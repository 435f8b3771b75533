#pragma once

#include "level/level_store.hpp"
#include "level/resources/entries.hpp"

namespace keel {

class TextureEntries {
public:
    explicit TextureEntries(LevelWriter& files) : files_(files) {}

    const std::string& name_of(const Texture& texture);
    Value::Object take() { return table_.take(); }

private:
    /// One image or file, and its entry for each way that it is sampled.
    struct Source {
        std::string file; ///< Empty if it came from none.
        std::vector<std::pair<Sampling, const std::string*>> names{};
    };

    Source& source_of(const std::shared_ptr<const Image>& image);
    const std::string& add(const Texture& texture, const Source& source);

    LevelWriter& files_;
    EntryTable table_;
    std::unordered_map<std::shared_ptr<const Image>, std::shared_ptr<Source>> by_image_;
    std::unordered_map<std::string, std::shared_ptr<Source>> by_file_;
};

/// One for each entry.
std::vector<Texture> read_texture_entries(std::span<const Member> entries, const EntryIndex& index,
                                          const LevelReader& files);

} // namespace keel

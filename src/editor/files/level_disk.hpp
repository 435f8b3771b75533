#pragma once

#include "editor/document.hpp"
#include "editor/progress.hpp"

// The slow parts of opening and saving, which run as jobs.
namespace keel {

/// Tells one content of a file from another. Nothing if there is no such file.
using FileStamp = std::optional<size_t>;

struct OpenOutcome {
    std::unique_ptr<Document> document;
    FileStamp stamp{}; ///< Of the file that was read.
    std::string error{};
};

/// Fills the outcome's document from `source`, which is its own file or its recovery file.
void read_document(OpenOutcome& outcome, const std::filesystem::path& source, const Progress& progress);

struct SaveOrder {
    std::filesystem::path path;
    bool overwrites = false; ///< Whatever is there. Otherwise only a file with the stamp `expected` is replaced.
    FileStamp expected{};
};

struct SaveOutcome {
    bool found_other_file = false;
    FileStamp stamp{};
    std::string error{};
};

/// Makes the level's folder if need be.
SaveOutcome write_document(const Document& document, const SaveOrder& order, const Progress& progress);

} // namespace keel

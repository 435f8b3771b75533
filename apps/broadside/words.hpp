#pragma once

#include "compass.hpp"

namespace broadside {

enum class Language { English, Korean };

/// Something that the player reads, in both languages.
struct Phrase {
    std::string english;
    std::string korean;

    /// If one is missing, as in a level that is being made, it is the other.
    const std::string& in(Language language) const {
        if (english.empty()) return korean;
        return language == Language::Korean && !korean.empty() ? korean : english;
    }

    void describe(Fields& fields) {
        fields("english", english);
        fields("korean", korean);
    }
};

} // namespace broadside

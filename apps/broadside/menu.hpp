#pragma once

#include "words.hpp"

#include <functional>

namespace broadside {

/// A screen of choices, down the left of the picture.
struct Menu {
    struct Choice {
        Phrase label;
        std::function<void()> action;
    };

    Phrase heading{};
    Phrase remark{};
    std::vector<Choice> choices{};
    size_t selected = 0;
    float age = 0;
    bool is_stick_pushed = true;
    /// Seconds for which it neither shows nor listens, so that a player who is still firing does not choose.
    float delay = 0;

    /// The chosen action may replace this menu.
    void update(App& app, float dt);
    void draw(App& app, Language language) const;
};

} // namespace broadside

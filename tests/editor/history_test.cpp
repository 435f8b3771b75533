#include "editor/history.hpp"

#include <gtest/gtest.h>

namespace keel::test {
namespace {

class UndoHistory : public ::testing::Test {
protected:
    void type(char letter, size_t bytes = 0) {
        text += letter;
        history.record({letter}, {.undo = [this] { text.pop_back(); },
                                  .redo = [this, letter] { text += letter; },
                                  .forget = [this, letter](bool done) { forgotten += {letter, done ? '+' : '-'}; },
                                  .bytes = bytes});
    }

    History history;
    std::string text;
    std::string forgotten;
};

TEST_F(UndoHistory, NestedStepsAreOneWithTheOuterLabel) {
    history.begin("outer");
    history.begin("inner");
    type('a');
    history.end();
    type('b');
    EXPECT_TRUE(history.undo()) << "it closes the step";
    history.end();
    EXPECT_EQ(text, "");
    EXPECT_EQ(history.undo_label(), "");
    EXPECT_EQ(history.redo_label(), "outer");
    EXPECT_TRUE(history.redo());
    EXPECT_EQ(text, "ab");
    EXPECT_FALSE(history.redo());
}

TEST_F(UndoHistory, EachStateHasANumberOfItsOwn) {
    const uint64_t empty = history.state();
    type('a');
    const uint64_t with_a = history.state();
    history.undo();
    EXPECT_EQ(history.state(), empty);
    history.begin("b");
    type('b');
    EXPECT_NE(history.state(), empty);
    EXPECT_NE(history.state(), with_a);
    history.end();
    EXPECT_EQ(forgotten, "a-");
}

TEST_F(UndoHistory, AnExceptionCancelsAStepAndKeepsWhatCanBeRedone) {
    type('a');
    history.undo();
    const auto fail_midway = [&] {
        const HistoryStep step(history, "b");
        type('b');
        throw std::runtime_error("midway");
    };
    EXPECT_THROW(fail_midway(), std::runtime_error);
    EXPECT_EQ(forgotten, "b-");
    history.redo();
    EXPECT_EQ(text, "a");
}

TEST_F(UndoHistory, PastTheLimitTheOldestStepsGoButNeverTheNewest) {
    type('a', History::default_limit / 3);
    const uint64_t with_a = history.state();
    for (const char letter : {'b', 'c'}) type(letter, History::default_limit / 3);
    while (history.undo()) continue;
    EXPECT_EQ(text, "a");
    EXPECT_EQ(history.state(), with_a);
    type('d', 2 * History::default_limit);
    EXPECT_EQ(forgotten, "a+c-b-");
    EXPECT_TRUE(history.undo());
}

} // namespace
} // namespace keel::test

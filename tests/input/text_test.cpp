#include <keel/input/text_field.hpp>

#include <gtest/gtest.h>

namespace keel {
namespace {

class Typing : public ::testing::Test {
protected:
    bool tick_with(std::initializer_list<InputEvent> events = {}) {
        for (const InputEvent& event : events) input.feed(event);
        input.begin_tick();
        return field.update(input);
    }

    Input input;
    TextField field;
};

TEST_F(Typing, CommitsAndABackspaceKeepTheirOrderWithinOneTick) {
    tick_with({TextEvent{"가"}, TextEvent{"나"}, TextEvent{"다"}, KeyEvent{Key::Backspace}});
    EXPECT_EQ(field.text(), "가나");
    EXPECT_EQ(input.text(), "가나다");
    tick_with({KeyEvent{Key::Backspace, true, true}, TextEvent{"라"}});
    EXPECT_EQ(field.text(), "가라");
    EXPECT_FALSE(input.pressed(Key::Backspace)) << "a repeat edits, and is no press";
}

TEST_F(Typing, ACompositionShowsAtTheCaretAndOwnsTheKeys) {
    field.set_text("a😀");
    tick_with({KeyEvent{Key::Left}, CompositionEvent{"하"}});
    EXPECT_FALSE(tick_with({KeyEvent{Key::Backspace}, KeyEvent{Key::Enter}, CompositionEvent{"한"}}));
    EXPECT_EQ(field.shown(), "a한😀");
    EXPECT_EQ(field.before_caret(), "a한");
    EXPECT_EQ(field.text(), "a😀");
    EXPECT_TRUE(tick_with({TextEvent{"한"}, KeyEvent{Key::Delete}, KeyEvent{Key::KeypadEnter}}));
    EXPECT_EQ(field.shown(), "a한");
    tick_with({CompositionEvent{"ㄱ"}, FocusLostEvent{}});
    EXPECT_EQ(field.shown(), "a한");
}

TEST_F(Typing, StopsAtTheEndsAndAtItsLength) {
    field = TextField("", 3);
    tick_with({KeyEvent{Key::Backspace}, KeyEvent{Key::Delete}, KeyEvent{Key::Left}, KeyEvent{Key::Right}});
    tick_with({TextEvent{"é\n"}, KeyEvent{Key::Home}, TextEvent{"가나다"}, KeyEvent{Key::End}});
    EXPECT_EQ(field.before_caret(), "가나é");
}

TEST_F(Typing, TextIsAskedForOneTickAtATime) {
    tick_with({TextEvent{"a"}});
    EXPECT_TRUE(input.text_caret());
    input.begin_tick();
    EXPECT_FALSE(input.text_caret());
    EXPECT_EQ(input.text(), "");
}

} // namespace
} // namespace keel

#include "inspector/scene_tree.hpp"

#include <keel/gameplay/components.hpp>

#include "inspector/gui_input.hpp"
#include "support/errors.hpp"

namespace keel::test {
namespace {

/// A tree by itself in the top left corner, worked with events as a window gives them.
class TreeOfScene : public ::testing::Test {
protected:
    static constexpr vec2 search_box{100, 14};

    /// In the `row`th row in sight, `down` (0..1) its height.
    static vec2 row_at(int row, float down = 0.5f) { return {150, 28 + 19 * (static_cast<float>(row) + down)}; }

    void run_pass(float seconds) {
        gui.begin_pass({1280, 720}, seconds);
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize({260, 400});
        ImGui::Begin("desk", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
        const std::string error = error_from([&] { tree.draw(gui, scene, selection, edits); });
        if (error != "(no error)") complaint = error;
        ImGui::End();
        const ImGuiPayload* const payload = ImGui::GetDragDropPayload();
        const auto* const first = payload ? static_cast<const Node*>(payload->Data) : nullptr;
        offered.assign(first, first + (payload ? payload->DataSize / sizeof(Node) : 0));
        ImGui::Render();
    }
    void settle(float seconds = 0.01f) {
        const Gui::Use use(gui);
        while (input.feed_pass()) run_pass(0.01f);
        for (int pass = 0; pass < 3; ++pass) run_pass(seconds);
    }
    void send(const InputEvent& event) {
        input.push(event);
        settle();
    }
    void tap(Key key) {
        for (const bool down : {true, false}) send(KeyEvent{key, down});
    }
    void press_at(vec2 pixel, MouseButton button = MouseButton::Left) {
        send(MouseMoveEvent{.position = pixel});
        send(MouseButtonEvent{button, true});
    }
    void click(vec2 pixel, MouseButton button = MouseButton::Left) {
        press_at(pixel, button);
        send(MouseButtonEvent{button, false});
    }
    void click_holding(Key key, vec2 pixel) {
        send(KeyEvent{key, true});
        click(pixel);
        send(KeyEvent{key, false});
    }
    void drag(vec2 from, vec2 to) {
        press_at(from);
        send(MouseMoveEvent{.position = to});
        send(MouseButtonEvent{MouseButton::Left, false});
    }
    void search_for(const std::string& text) {
        tree.focus_search();
        settle(1);
        send(TextEvent{text});
        tap(Key::Enter);
    }

    Scene scene;
    const Node a = scene.add("a");
    const Node b = scene.add("b");
    const Node c = scene.add("c");
    const Node d = scene.add("d");
    Gui gui;
    GuiInput input;
    SceneTree tree;
    TreeEdits edits{.height = 300};
    std::vector<Node> selection;
    std::vector<Node> offered;
    std::string complaint;
};

TEST_F(TreeOfScene, ClicksSelectOneOrMany) {
    click(row_at(3));
    click_holding(Key::LeftShift, row_at(1));
    EXPECT_EQ(selection, (std::vector{d, c, b}));
    click_holding(Key::LeftControl, row_at(2));
    click_holding(Key::LeftControl, row_at(0));
    EXPECT_EQ(selection, (std::vector{d, b, a}));
    click(row_at(9));
    EXPECT_TRUE(selection.empty());
}

TEST_F(TreeOfScene, ArrowsAndArrowKeysFoldAndWalk) {
    const Node child = b.add();
    click({16, row_at(1).y});
    EXPECT_TRUE(selection.empty());
    click(row_at(2));
    EXPECT_EQ(selection, std::vector{child});
    for (const Key key : {Key::Left, Key::Left, Key::Down}) tap(key);
    EXPECT_EQ(selection, std::vector{c});
    for (const Key key : {Key::Up, Key::Right, Key::Right}) tap(key);
    EXPECT_EQ(selection, std::vector{child});
}

TEST_F(TreeOfScene, ASearchIgnoresCaseAndSeesNewNames) {
    const Node ship = c.add().add("거북선 Élan");
    for (const char* text : {"북선", "éLAN"}) {
        search_for(text);
        selection.clear();
        click(row_at(0));
        EXPECT_EQ(selection, std::vector{ship}) << text;
    }
    b.set_name("ÉLAN");
    click_holding(Key::LeftControl, row_at(0));
    EXPECT_EQ(selection, (std::vector{ship, b}));
    click(search_box);
    tap(Key::Escape);
    click(row_at(0));
    EXPECT_EQ(selection, std::vector{a});
}

TEST_F(TreeOfScene, EnterCommitsANameAndEscapeCancels) {
    const Node hidden = b.add("folded away");
    for (const Key key : {Key::Escape, Key::Enter}) {
        EXPECT_EQ(hidden.name(), "folded away");
        tree.begin_rename(hidden);
        settle();
        send(TextEvent{"%s ## \"x\""});
        tap(key);
    }
    EXPECT_EQ(hidden.name(), "%s ## \"x\"");
}

TEST_F(TreeOfScene, ADoubleClickRenamesUnlessItsOwnerTakesIt) {
    for (int i = 0; i < 2; ++i) click(row_at(1));
    send(TextEvent{"new"});
    click(row_at(3));
    EXPECT_EQ(b.name(), "new");

    Node activated;
    edits.activate = [&](Node node) { activated = node; };
    for (int i = 0; i < 2; ++i) click(row_at(2));
    EXPECT_EQ(activated, c);
}

TEST_F(TreeOfScene, RowsDropOntoBeforeAndAfterOthersAndAtTheTop) {
    drag(row_at(3), row_at(0, 0.1f));
    EXPECT_EQ(scene.top_nodes(), (std::vector{d, a, b, c}));
    drag(row_at(0), row_at(2, 0.9f));
    EXPECT_EQ(scene.top_nodes(), (std::vector{a, b, d, c}));
    selection = {c, b};
    drag(row_at(1), row_at(0));
    EXPECT_EQ(a.children(), (std::vector{b, c}));
    drag(row_at(0), row_at(2));
    EXPECT_EQ(a.parent(), Node()) << "not into itself";
    drag(row_at(3), row_at(0, 0.9f));
    EXPECT_EQ(a.children(), (std::vector{d, b, c}));
    drag(row_at(2), row_at(9));
    EXPECT_EQ(scene.top_nodes(), (std::vector{a, b}));
    EXPECT_EQ(complaint, "");

    b.set_local_scale(0.0f);
    drag(row_at(0), row_at(3));
    EXPECT_THAT(complaint, ::testing::HasSubstr("scale of zero"));
}

TEST_F(TreeOfScene, ADragElsewhereOffersItsNodesAndLeavesTheSelection) {
    selection = {a};
    press_at(row_at(2));
    send(MouseMoveEvent{.position = {600, 50}});
    EXPECT_EQ(offered, std::vector{c});
    send(MouseButtonEvent{MouseButton::Left, false});
    EXPECT_EQ(selection, std::vector{a});

    press_at(row_at(2));
    send(MouseMoveEvent{.position = row_at(0)});
    tap(Key::Escape);
    send(MouseButtonEvent{MouseButton::Left, false});
    EXPECT_EQ(c.parent(), Node());
}

TEST_F(TreeOfScene, ADragScrollsAtTheEdge) {
    Node last;
    for (int i = 0; i < 40; ++i) last = scene.add();
    Node dropped_before = a;
    edits.reparent = [&](std::span<const Node>, Node, Node before) { dropped_before = before; };
    press_at(row_at(0));
    send(MouseMoveEvent{.position = {150, 303}});
    for (int i = 0; i < 5; ++i) settle(0.3f);
    send(MouseMoveEvent{.position = {150, 279}});
    send(MouseButtonEvent{MouseButton::Left, false});
    EXPECT_EQ(dropped_before, last);
    EXPECT_EQ(scene.top_nodes().front(), a) << "its owner does the moving";
}

TEST_F(TreeOfScene, ARightClickSelectsAndOpensTheMenuOverTheLevelsOwnNodes) {
    int menus = 0;
    edits.context_menu = [&] { ++menus; };
    edits.hides_transient = true;
    settle();
    a.attach(Transient());
    EXPECT_EQ(menus, 0);
    click(row_at(0), MouseButton::Right);
    EXPECT_GT(menus, 0);
    EXPECT_EQ(selection, std::vector{b});
}

} // namespace
} // namespace keel::test

#pragma once

#include <filesystem>
#include <functional>
#include <memory>

namespace keel {

class App;
class Scene;

struct EditorOptions {
    /// Called each time that Play has put the level into the app's scene, before the first tick: find your nodes here.
    std::function<void(Scene&)> on_play{};
};

/// The level editor, in your app's window. While one exists, `App::run` shows it, and runs your game only between
/// Play and Stop, on a copy of the level. `App::quit`, or a keel::Error from a tick, then returns to the editor.
/// It knows the behaviours that were declared for the app's scene before it was made.
class Editor {
public:
    /// If there is no such file, the level is new, and starts as a copy of what is in the app's scene.
    /// Throws for a file that cannot be loaded, or if the app already has an editor. The app must outlive it.
    Editor(App& app, const std::filesystem::path& level, EditorOptions options = {});
    /// Unsaved work goes to the level's recovery file.
    ~Editor();
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    /// The level as it is being edited. It is another scene once another level has been opened.
    const Scene& level() const;

    /// As the Play and Stop buttons. They take effect before the next tick.
    void play();
    void stop();
    bool is_playing() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace keel

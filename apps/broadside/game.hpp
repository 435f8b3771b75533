#pragma once

#include "controls.hpp"
#include "menu.hpp"

#include <map>

namespace broadside {

/// Lets level files, the inspector and the editor hold the game's behaviours.
void declare_behaviours(Scene& scene);

struct GameOptions {
    /// Each fills a scene. They are played in order. With none, the game waits for the editor to `playtest`.
    std::vector<std::function<void(Scene&)>> levels{};
    /// In place of the levels' own.
    std::optional<Model> ship{};
    Language language = Language::English;
    /// So that the ship is not sunk while the player is in another window.
    bool pauses_without_focus = true;
};

enum class Screen { Title, Playing, Paused, Cleared, Victory, Defeat };

/// Leads from the title through the levels to victory or defeat.
class Game {
public:
    Game(App& app, GameOptions options);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    void update(float dt);
    void draw(float blend) const;

    /// Plays the level that is in the app's scene.
    void playtest() { begin_level(Screen::Playing); }

    Screen screen() const { return screen_; }
    /// Whether the screen of victory or defeat has come all the way in.
    bool is_over() const {
        return (screen_ == Screen::Victory || screen_ == Screen::Defeat) && menu_.age > menu_.delay + 0.5f;
    }
    const Gunsight& sight() const { return sight_; }

private:
    void go_to(size_t level, Screen screen);
    void begin_level(Screen screen);
    void play(float dt);
    void show(Screen screen);
    Menu menu_for(Screen screen);

    App& app_;
    GameOptions options_;
    World& world_;
    Screen screen_ = Screen::Title;
    size_t level_ = 0;
    float earlier_seconds_ = 0; ///< Of the levels that have been cleared.
    int earlier_slain_ = 0;
    Menu menu_;
    Gunsight sight_;
    Lookout lookout_;
    Texture map_;
    std::map<Tune, Music> music_;
};

} // namespace broadside

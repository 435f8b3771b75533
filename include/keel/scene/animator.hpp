#pragma once

#include <keel/assets/clip.hpp>
#include <keel/scene/node.hpp>

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace keel {

struct ClipOptions {
    /// Off, the clip holds its last pose.
    bool loop = true;
    /// A negative speed plays backwards, from the end.
    float speed = 1;
    /// How many seconds it takes to take over from the present pose.
    float fade = 0;
};

/// Plays a model's clips on its nodes. Adding a model that has clips attaches one to the top node:
///
///     Animator& animator = hero.get<Animator>();
///
/// `seek`, and a change of clip with no fade, pose the nodes at once; all else shows from the next
/// `advance_animations` on. An unknown clip, or a number that is not finite, throws.
class Animator {
public:
    struct State;

    explicit Animator(std::unique_ptr<State> state);
    Animator(const Animator& other);
    Animator(Animator&& other) noexcept;
    Animator& operator=(const Animator&) = delete;
    ~Animator();

    const std::vector<Clip>& clips() const;

    /// For the clip that is already playing, or has finished, this only changes `loop` and `speed`, so it can be called
    /// every tick. `seek(0)` starts one again.
    void play(std::string_view clip, const ClipOptions& options = {});
    /// By its place in `clips()`, for those with no name of their own.
    void play(size_t clip, const ClipOptions& options = {});
    /// Plays two clips in step, as a walk and a run, `weight` (0..1) of the way from the first to the second.
    /// Call it again to change the weight.
    void blend(std::string_view first, std::string_view second, float weight, const ClipOptions& options = {});
    /// Goes back to the rest pose over `fade` seconds, and then leaves the nodes alone.
    void stop(float fade = 0);
    /// Jumps to a time in the playing clip, which wraps if it loops. Throws if none is playing.
    void seek(float seconds);
    /// Of the playing clip. Zero pauses it.
    void set_speed(float speed);

    /// Null if none is. Of a blend, the first.
    const Clip* playing() const;
    /// In seconds into the playing clip.
    float time() const;
    float speed() const;
    /// Whether a clip that does not loop has reached its end, or none is playing.
    bool finished() const;

    /// The storage, for Keel's own modules.
    State& state() const { return *state_; }

private:
    std::unique_ptr<State> state_;
};

/// Moves every Animator of the scene on by `dt` seconds, and poses their nodes. `App` calls it in each tick, before
/// the game's own code and its behaviours, so what those do to a joint is what is drawn.
void advance_animations(Scene& scene, float dt);

/// One weight for each morph target of the node's mesh.
std::vector<float> morph_weights(Node node);
/// Sets one of them, on the node's mesh or, if it has none, on those of its children, as for a mesh of several
/// materials. Throws if there is no such target. A playing clip that animates them sets them again in the next tick.
void set_morph_weight(Node node, size_t target, float weight);

} // namespace keel

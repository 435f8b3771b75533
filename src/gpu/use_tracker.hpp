#pragma once

#include <optional>

namespace keel::gpu {

/// What the GPU does with a buffer or with one level of an image.
enum class Use {
    None,
    CopySource,
    CopyTarget,
    DrawInput, ///< As vertices, indices or uniforms.
    Sampled,
    ColorTarget,
    DepthTarget,
    DepthSource, ///< Tested against and sampled in one pass, and not written.
    HostRead,
    Acquired, ///< Just handed over by the swapchain.
    Present,
};

constexpr bool writes(Use use) {
    return use == Use::CopyTarget || use == Use::ColorTarget || use == Use::DepthTarget;
}

/// Everything `before` must finish, and be visible, when `after` starts.
struct Transition {
    Use before;
    Use after;

    bool operator==(const Transition&) const = default;
};

/// The source of every barrier. Remembering the last use is enough, because a barrier between two different reads
/// chains the later one to the write that came before both.
class UseTracker {
public:
    explicit UseTracker(Use last = Use::None) : last_(last) {}

    /// Notes the next use, and returns the barrier that must come before it, if any.
    std::optional<Transition> use(Use next) {
        if (next == last_ && !writes(next)) return std::nullopt;
        const Transition transition{last_, next};
        last_ = next;
        return transition;
    }

private:
    Use last_;
};

} // namespace keel::gpu

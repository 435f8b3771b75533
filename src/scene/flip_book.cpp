#include <keel/scene/node.hpp>
#include <keel/scene/sprite.hpp>

#include "core/fail.hpp"

namespace keel {
namespace {

/// A tick's length is rounded to a float, which must not put a frame that is due on a tick off until the next.
double whole_frames(double played) {
    constexpr double rounding = 1e-6;
    return std::floor(played * (1 + rounding));
}

void show_frame(const FlipBook& book, Node node) {
    auto* sprite = node.try_get<Sprite>();
    if (!sprite) fail("FlipBook: the node \"{}\" has no Sprite", node.name());
    const size_t frame = book.frame();
    sprite->region = book.frames[frame];
}

} // namespace

size_t FlipBook::frame() const {
    if (frames.empty()) fail("FlipBook: there are no frames");
    if (!std::isfinite(played) || played < 0) fail("FlipBook: played must be finite and at least 0, not {}", played);
    const auto count = static_cast<double>(frames.size());
    const double passed = whole_frames(played);
    return static_cast<size_t>(loop ? std::fmod(passed, count) : std::min(passed, count - 1));
}

bool FlipBook::finished() const {
    return !loop && whole_frames(played) >= static_cast<double>(frames.size());
}

void FlipBook::update(Node self, float dt) {
    if (!std::isfinite(fps) || fps < 0) fail("FlipBook: fps must be finite and at least 0, not {}", fps);
    played += double{fps} * double{dt};
    show_frame(*this, self);
}

// A book can be drawn before its first update.
void FlipBook::draw(Node self, float /*blend*/) const {
    show_frame(*this, self);
}

} // namespace keel

#pragma once

#include <keel/math/angle.hpp>
#include <keel/math/transform.hpp>

namespace keel {

/// Builds the matrices of a hierarchy without nodes. Each step acts in the space that the steps before it made, so
/// write parents first, and within each: translate, rotate, scale. A value that is not finite throws.
class MatrixStack {
public:
    /// Pops when it is destroyed. It must not outlive its stack.
    class [[nodiscard]] Scope {
    public:
        explicit Scope(MatrixStack& stack) : stack_(stack), saved_(stack.top_) {}
        ~Scope() { stack_.top_ = saved_; }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        MatrixStack& stack_;
        mat4 saved_;
    };

    /// `auto turret = stack.push();` undoes every later step at the end of the block.
    Scope push() { return Scope(*this); }

    /// From the present space to the outermost one.
    const mat4& top() const { return top_; }

    MatrixStack& translate(vec3 offset);
    /// Counter-clockwise, seen from the tip of `axis`.
    MatrixStack& rotate(Angle angle, vec3 axis = {0, 0, 1});
    MatrixStack& rotate(quat rotation);
    MatrixStack& scale(vec3 factors);
    MatrixStack& scale(float factor) { return scale(vec3(factor)); }
    /// The top becomes `top() * local`.
    MatrixStack& multiply(const mat4& local);
    /// Replaces the top.
    MatrixStack& load(const mat4& matrix);

private:
    MatrixStack& set_top(const mat4& matrix, const char* call);

    mat4 top_{1};
};

} // namespace keel

#pragma once

#include <keel/assets/font.hpp>
#include <keel/assets/model.hpp>
#include <keel/math/matrix_stack.hpp>

#include <initializer_list>

namespace keel {

struct PaintLayer;

/// The most corners of a filled polygon, and the most cells along a grid's side.
inline constexpr size_t max_polygon_points = 8192;
inline constexpr int max_grid_cells = 4096;

/// A `vec2`, a `vec3`, `{x, y}` or `{x, y, z}`. A 2D point has z = 0.
struct PaintPoint {
    PaintPoint(vec2 point) : value(point, 0) {}
    PaintPoint(ivec2 point) : value(point, 0) {}
    PaintPoint(vec3 point) : value(point) {}
    template <class X, class Y, class Z = float>
        requires(std::is_arithmetic_v<X> && std::is_arithmetic_v<Y> && std::is_arithmetic_v<Z>)
    PaintPoint(X x, Y y, Z z = 0) : value(x, y, z) {}

    vec3 value;
};

struct LineStyle {
    Color color{};
    float width = 2;     ///< In pixels, at any zoom, distance or scale.
    bool scaled = false; ///< The width is in the units of the points instead.
    bool on_top = false; ///< In the world: nothing hides it.
};

struct ShapeStyle {
    Color color{};
    float outline = 0;       ///< The width of the outline, as for a line. Zero fills the shape.
    float corner_radius = 0; ///< Of a rectangle.
    bool scaled = false;
    bool on_top = false;
};

struct ImageStyle {
    Color tint{};
    std::optional<Rect> part{}; ///< In the image's pixels, from its top left. Unset, it is the whole image.
    bool on_top = false;
};

/// Immediate drawing: `Scene::hud()` in pixels with +Y down, and `Scene::draw()` in metres with +Y up.
/// Flat shapes lie in the XY plane, and their angles run from +X toward +Y. Later calls cover earlier ones.
/// A NaN, an infinity, or a negative radius, width or text size throws, and draws nothing.
class Painter {
public:
    explicit Painter(PaintLayer& layer) : layer_(layer) {}
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;

    void line(PaintPoint from, PaintPoint to, const LineStyle& style = {});
    void arrow(PaintPoint from, PaintPoint to, const LineStyle& style = {});
    /// One that ends where it began is joined there.
    void polyline(std::span<const vec2> points, const LineStyle& style = {});
    void polyline(std::span<const vec3> points, const LineStyle& style = {});
    void polyline(std::initializer_list<PaintPoint> points, const LineStyle& style = {});
    void arc(PaintPoint center, float radius, Angle start, Angle sweep, const LineStyle& style = {});

    /// The corners may come in either order.
    void rect(const Rect& area, const ShapeStyle& style = {});
    void circle(PaintPoint center, float radius, const ShapeStyle& style = {});
    void sector(PaintPoint center, float radius, Angle start, Angle sweep, const ShapeStyle& style = {});
    void triangle(PaintPoint a, PaintPoint b, PaintPoint c, const ShapeStyle& style = {});
    /// Convex or concave, in either winding. To be filled, it must be flat and must not cross itself.
    void polygon(std::span<const vec2> points, const ShapeStyle& style = {});
    void polygon(std::span<const vec3> points, const ShapeStyle& style = {});
    void polygon(std::initializer_list<PaintPoint> points, const ShapeStyle& style = {});

    /// Upright, on the HUD and in the world. An area whose `min` is past its `max` flips it.
    void image(const Texture& texture, const Rect& area, const ImageStyle& style = {});

    /// UTF-8, upright in the XY plane. Its size is in pixels on the HUD and in metres in the world.
    void text(std::string_view text, PaintPoint position, const TextStyle& style = {});
    /// Level text, sized in pixels, over the point. Nothing hides it, but one behind the camera is not drawn.
    /// Its outline contrasts with the text unless one is given; a clear one is none.
    void label(std::string_view text, PaintPoint position, const TextStyle& style = {});
    /// The size of what `text` would draw, before the matrix.
    vec2 measure(std::string_view text, const TextStyle& style = {});

    // Wire frames, for debugging in 3D.

    void box(const Box& box, const LineStyle& style = {});
    void sphere(PaintPoint center, float radius, const LineStyle& style = {});
    /// Arrows along X, Y and Z of `pose`, in red, green and blue. Nothing hides them.
    void axes(const mat4& pose = mat4(1), float length = 1);
    /// `cells` by `cells` squares around the origin, in the XZ plane.
    void grid(int cells = 10, float spacing = 1, const LineStyle& style = {.color = {0.3f, 0.3f, 0.3f}, .width = 1});

    /// At the present matrix, lit and hidden like a node's. These throw on the HUD.
    void mesh(const Mesh& mesh, const Material& material = {});
    void model(const Model& model);

    /// Puts the matrix and the clip rectangle back when it is destroyed.
    class [[nodiscard]] Scope {
    public:
        explicit Scope(PaintLayer& layer);
        ~Scope();

    private:
        PaintLayer& layer_;
        MatrixStack::Scope matrix_;
        std::optional<Rect> clip_;
    };

    // The matrix applies to all that is drawn after it; see `MatrixStack`. Each tick and frame starts with none.

    Scope push() { return Scope(layer_); }
    Painter& translate(PaintPoint offset);
    Painter& rotate(Angle angle, vec3 axis = {0, 0, 1});
    Painter& rotate(quat rotation);
    Painter& scale(float factor);
    /// 2D factors leave Z as it is.
    Painter& scale(vec3 factors);
    template <std::same_as<vec2> Factors>
    Painter& scale(Factors factors) {
        return scale(vec3(factors, 1));
    }
    Painter& scale(float x, float y) { return scale(vec3(x, y, 1)); }
    Painter& multiply(const mat4& local);
    mat4 matrix() const;

    /// Narrows drawing on the HUD to the upright bounds of `area` under the matrix. Throws in the world.
    Painter& clip(const Rect& area);

private:
    PaintLayer& layer_;
};

} // namespace keel

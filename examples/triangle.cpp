// The mouse against a triangle and a wedge. The sign of a cross product says which side of an edge a point is on.
#include <keel/keel.hpp>
using namespace keel;

/// Draws an edge with its cross product: green while the point is on its left, and red on its right.
void show_edge(Painter& draw, const char* name, vec2 from, vec2 to, vec2 point, vec2 label_at) {
    const float side = cross(to - from, point - from);
    const Color color = side >= 0 ? rgb(0x7be08a) : rgb(0xff7a6b);
    draw.arrow(from, to, {.color = color, .width = 3});
    draw.label(to_text(name, side > 0 ? " = +" : " = ", fixed(side, 1)), label_at,
               {.color = color, .anchor = Anchor::Left});
}

int main(int argc, char** argv) {
    App app(argc, argv, {.title = "Triangle and wedge"});
    app.scene().environment().background = rgb(0x141a26);
    app.camera().set_2d(10);

    Triangle triangle{{-7.5f, -1.5f}, {2, -2}, {-1.5f, 3}};
    Wedge wedge{{3.5f, -2}, {8, -0.5f}, {4.8f, 3}};
    const std::pair<const char*, vec2&> corners[] = {{"A", triangle.a}, {"B", triangle.b}, {"C", triangle.c},
                                                     {"O", wedge.apex}, {"U", wedge.a},    {"V", wedge.b}};
    vec2* dragged = nullptr;

    return app.run([&](float) {
        const vec2 mouse = app.mouse_2d();
        for (const auto& [name, corner] : corners) {
            if (app.input().pressed(MouseButton::Left) && contains(Circle{corner, 0.5f}, mouse)) dragged = &corner;
        }
        if (!app.input().held(MouseButton::Left)) dragged = nullptr;
        if (dragged) *dragged = mouse;

        Painter& draw = app.draw();
        const auto fill = [](bool inside) { return ShapeStyle{.color = inside ? rgb(0x2a5db0) : rgb(0x252d3f)}; };
        const vec2 arm = wedge.a - wedge.apex;
        draw.sector(wedge.apex, 100, direction_to_heading(arm, ZeroAlong::X), signed_angle(arm, wedge.b - wedge.apex),
                    fill(contains(wedge, mouse)));
        draw.triangle(triangle.a, triangle.b, triangle.c, fill(contains(triangle, mouse)));

        // P is inside a shape when the signs of all its edges agree.
        show_edge(draw, "AB × AP", triangle.a, triangle.b, mouse, {-5, -3.1f});
        show_edge(draw, "BC × BP", triangle.b, triangle.c, mouse, {-5, -3.75f});
        show_edge(draw, "CA × CP", triangle.c, triangle.a, mouse, {-5, -4.4f});
        show_edge(draw, "VO × VP", wedge.b, wedge.apex, mouse, {3.5f, -3.1f});
        show_edge(draw, "OU × OP", wedge.apex, wedge.a, mouse, {3.5f, -3.75f});

        for (const auto& [name, corner] : corners) {
            draw.circle(corner, 0.12f);
            draw.label(name, corner + vec2(0, corner.y < 0 ? -0.45f : 0.45f), {.anchor = Anchor::Center});
        }
        draw.circle(mouse, 0.15f, {.color = rgb(0xffd24a)});
        draw.label("P", mouse - vec2(0.4f, 0), {.color = rgb(0xffd24a), .anchor = Anchor::Center});
        app.hud().text("P is the mouse. A shape that holds it is blue. Drag any corner.", {16, 12});
    });
}

// A magic circle on the ground. Save a change while the example runs, and it shows at once.

uniform vec3 center;
uniform float radius = 40;
uniform vec3 glow = vec3(0.25, 0.7, 2.0);

void surface(inout Surface s) {
    vec2 point = (s.position.xz - center.xz) / radius;
    float reach = length(point);
    float bearing = atan(point.y, point.x) + 0.5 * time;

    // The gap to the nearest line: three rings, a six-pointed star and a band of ticks.
    float gap = min(abs(reach - 0.3), abs(abs(reach - 0.84) - 0.08));
    for (int edge = 0; edge < 6 && reach < 0.76; ++edge) {
        gap = min(gap, abs(reach * cos(bearing - radians(60) * edge) - 0.38));
    }
    if (abs(reach - 0.84) < 0.04) gap = min(gap, abs(sin(18 * bearing)) / 20);

    s.emissive += glow * max(1 - smoothstep(0.006, 0.014, gap), 0.2 * (1 - smoothstep(0, 0.06, gap)));
}

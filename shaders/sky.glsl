// The colour of the sky. Include it after view.glsl.

// Toward a unit direction: the gradient and the glow around the sun, which is the first light, but not its disc.
vec3 sky_toward(vec3 direction) {
    // The fourth power keeps the haze near the horizon.
    float lowness = 1 - max(direction.y, 0);
    float haze = lowness * lowness * lowness * lowness;
    vec3 color = mix(view.sky.rgb, view.horizon.rgb, haze);
    if (light_count == 0) return color;

    float closeness = max(dot(direction, view.toward_light[0].xyz), 0);
    float wide = closeness * closeness * closeness * closeness;
    float halo = 0.7 / (1 + 500 * (1 - closeness));
    // It ends at the horizon, to meet the fog.
    float glow = wide * (halo + wide * (0.06 + 0.3 * haze)) * clamp(direction.y * 30, 0, 1);
    return color + glow * min(view.light_color[0].rgb, 1) * max(1 - 0.7 * color, 0);
}

// How water hides what is in it. Include it after view.glsl.

// How much of what lies this many times the clarity away still shows.
float clearness(float murk) {
    float left = 1 - clamp(murk, 0, 1);
    return left * left * left;
}

// How much of what is above the surface shows from below, by the cosine of the ray's angle to the surface's normal.
// Past 49 degrees, the surface mirrors the water itself.
float share_through_surface(float cosine) {
    return smoothstep(0.55, 0.75, cosine);
}

// Whatever blends is drawn after the water, and fades by this share to seem to be in it.
float share_through_water(vec3 eye_relative) {
    float share = 1;
    for (uint i = 0; i < water_veil_count; ++i) {
        WaterVeil veil = view.water_veils[i];
        vec3 offset = eye_relative - veil.center;
        vec2 across = abs(vec2(dot(offset.xz, veil.x_axis), dot(offset.xz, veil.z_axis)));
        float from_above = max(across.x, across.y) <= 1 && -offset.y < veil.depth ? -offset.y : 0;
        float submerged_share = veil.center.y / max(max(eye_relative.y, veil.center.y), 1e-6);
        float from_within = length(eye_relative) * submerged_share / water_sight;
        share *= clearness(mix(from_above, from_within, veil.holds_eye) * veil.inverse_clarity);
        if (offset.y * veil.holds_eye > 0) share *= share_through_surface(-direction_to_eye(eye_relative).y);
    }
    return share;
}

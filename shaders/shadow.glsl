// The sun's shadow, for fragment shaders. Include it after view.glsl.

// From 0 in shadow to 1 in the open. `normal` is the surface's own, before any normal map.
float sun_share_at(vec3 eye_relative, vec3 normal) {
    return 1;
}

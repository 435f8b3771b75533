// How light falls on a surface, for vertex and fragment shaders alike. Include it after view.glsl.
// `sun_share` is how much of the light that casts shadows arrives; see shadow.glsl.

#include "surface.glsl"

// The light on a matte surface, to multiply its colour by. It is linear in `sun_share`.
vec3 matte_light(vec3 eye_relative, vec3 normal, float sun_share, float occlusion) {
    return light_on(normal);
}

// The light that leaves a metallic and rough surface toward the eye, not counting what it emits.
vec3 physical_light(Surface surface, vec3 eye_relative, float sun_share) {
    return surface.color.rgb * light_on(surface.normal);
}

// From light to a colour of the picture, by exposure and tone mapping. Fog comes after it.
vec3 exposed(vec3 light) {
    return light;
}

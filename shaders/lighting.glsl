// How light falls on a surface, for vertex and fragment shaders alike. Include it after view.glsl.
// `sun_share` is how much of the light that casts shadows arrives; see shadow.glsl. That light is the first.

#include "surface.glsl"

#include "brdf.glsl"
#include "local_lights.glsl"

layout(constant_id = tone_mapping_id) const bool has_tone_mapping = false;

vec3 ambient_on(vec3 normal) {
    return view.ambient.rgb + view.ambient_tilt.rgb * normal.y;
}

// The sky and the ground as a surface of this roughness mirrors them.
vec3 surroundings_toward(vec3 direction, float roughness) {
    float alpha = roughness * roughness;
    float lowness = 1 - abs(direction.y);
    float haze = lowness * lowness * lowness * lowness;
    vec3 above = mix(view.mirrored_sky.rgb, view.mirrored_horizon.rgb, haze);
    vec3 below = mix(view.mirrored_ground.rgb, view.mirrored_horizon.rgb, 0.15 * haze);
    float blur = 0.02 + 1.5 * alpha;
    return mix(mix(below, above, smoothstep(-blur, blur, direction.y)), ambient_on(direction), alpha);
}

ArrivingLight directional_light(uint index, float sun_share) {
    return ArrivingLight(view.toward_light[index].xyz, view.light_color[index].rgb * (index == 0 ? sun_share : 1));
}

vec3 on_matte(ArrivingLight light, vec3 normal) {
    return light.color * max(dot(normal, light.toward), 0);
}

vec3 off_reflector(ArrivingLight light, Reflector reflector) {
    return light.color * reflected_share(reflector, light.toward);
}

// The light on a matte surface, to multiply its colour by. It is linear in `sun_share`.
vec3 matte_light(vec3 eye_relative, vec3 normal, float sun_share, float occlusion) {
    vec3 light = ambient_on(normal) * occlusion;
    for (uint i = 0; i < light_count; ++i) light += on_matte(directional_light(i, sun_share), normal);
    if (!has_local_lights) return light;
    for (LightSearch search = search_lights(eye_relative); search.words != 0;) {
        read_light_word(search);
        while (search.lights != 0) light += on_matte(take_light(search, eye_relative), normal);
    }
    return light;
}

vec3 reflected_surroundings(Reflector reflector) {
    vec3 mirrored = mirrored_share(reflector);
    // The rougher a surface, the nearer to its normal is most of what it mirrors.
    float alpha = reflector.roughness * reflector.roughness;
    vec3 direction = unit_or_zero(mix(reflect(-reflector.to_eye, reflector.normal), reflector.normal, alpha));
    return mirrored * surroundings_toward(direction, reflector.roughness) +
           (1 - mirrored) * reflector.diffuse * ambient_on(reflector.normal);
}

// The light that leaves a metallic and rough surface toward the eye, not counting what it emits.
vec3 physical_light(Surface surface, vec3 eye_relative, float sun_share) {
    Reflector reflector = reflector_of(surface, direction_to_eye(eye_relative));
    vec3 light = reflected_surroundings(reflector) * surface.occlusion;
    for (uint i = 0; i < light_count; ++i) light += off_reflector(directional_light(i, sun_share), reflector);
    if (!has_local_lights) return light;
    for (LightSearch search = search_lights(eye_relative); search.words != 0;) {
        read_light_word(search);
        while (search.lights != 0) light += off_reflector(take_light(search, eye_relative), reflector);
    }
    return light;
}

// From light to a colour of the picture, by exposure and tone mapping. Fog comes after it.
// The curve is Khronos PBR Neutral without its toe, so all that is darker than the knee keeps its colour.
vec3 exposed(vec3 light) {
    const float knee = 0.76;
    const float headroom = 1 - knee;
    const float desaturation = 0.15;
    vec3 color = light * view.exposure.x;
    if (!has_tone_mapping) return color;
    float peak = max(max(color.r, color.g), max(color.b, knee));
    float excess = peak - knee;
    float new_peak = knee + headroom * excess / (excess + headroom);
    float whitening = desaturation * (peak - new_peak);
    return (color + whitening * peak) * (new_peak / (peak + whitening * peak));
}

// The water's fragment shader, but for how it reads the depth of what is behind it.

#include "view.glsl"

#include "lighting.glsl"
#include "shadow.glsl"
#include "sky.glsl"
#include "water_ray.glsl"
#include "water_ripples.glsl"
#include "water_veil.glsl"

layout(early_fragment_tests) in;
layout(constant_id = water_submerged_id) const bool is_submerged = false;

layout(location = 0) out vec4 pixel;

const vec3 upward = vec3(0, 1, 0);
const float endless = 1e9;

float view_depth(float stored) {
    vec2 ratio = water.to_view_depth.xz * stored + water.to_view_depth.yw;
    return stored > 0 ? ratio.x / ratio.y : endless;
}

vec3 body_color(float murk) {
    float left = 1 - clamp(murk, 0, 1);
    return mix(water.deep_color.rgb, water.shallow_color.rgb, left * left);
}

// Schlick's approximation.
float reflectance(float cosine) {
    float grazing = 1 - clamp(cosine, 0, 1);
    float squared = grazing * grazing;
    return 0.02 + 0.98 * squared * squared * grazing;
}

// A line at the very edge, and broken bands that run in toward it.
float foam_at(float depth, Ripples ripples) {
    float offshore = depth * water.inverse_foam_depth;
    float band = swing(1.4 * offshore + water.surf_phase + 0.6 * ripples.gust + 0.12 * ripples.mottle);
    float froth = 1 - 1.5 * offshore + 0.3 * band + 0.4 * ripples.mottle;
    return 0.85 * clamp(1.5 * froth, 0, 1) * clamp(4 - 4 * offshore, 0, 1) * sign(water.inverse_foam_depth);
}

// A smooth bump `spread` wide in the square of the slope, with about the energy of the light.
vec3 glint(ArrivingLight light, vec3 normal, vec3 heading, float spread) {
    vec3 halfway = unit_or_zero(light.toward - heading);
    float aligned = dot(normal, halfway);
    float falloff = 1 / (1 + (1 - aligned * aligned) / spread);
    float strength = falloff * falloff * reflectance(dot(light.toward, halfway)) * 0.2 / spread;
    return light.color * (strength / (1 + 0.4 * strength) * clamp(30 * light.toward.y, 0, 1));
}

// The light that leaves water of this `color`, with `gloss` of its glints. One search of the lights serves for both.
vec3 leaving_light(vec3 point, Ripples ripples, vec3 heading, vec3 color, float gloss) {
    // Waves that are too small to show spread the glints instead.
    float spread = 0.002 + ripples.blur * wave_count * 0.5 * water.steepness * water.steepness;
    float sun_share = sun_share_at(point, upward);
    vec3 matte = ambient_on(upward);
    vec3 glints = vec3(0);
    for (uint i = 0; i < light_count; ++i) {
        // Light spreads under the surface, so a shadow there is faint.
        matte += on_matte(directional_light(i, mix(sun_share, 1, 0.3 * gloss)), ripples.normal);
        glints += glint(directional_light(i, sun_share), ripples.normal, heading, spread);
    }
    if (!has_local_lights) return color * matte + gloss * glints;
    for (LightSearch search = search_lights(point); search.words != 0;) {
        read_light_word(search);
        while (search.lights != 0) {
            ArrivingLight light = take_light(search, point);
            matte += on_matte(light, ripples.normal);
            glints += glint(light, ripples.normal, heading, spread);
        }
    }
    return color * matte + gloss * glints;
}

// `depth` is how far under the surface the ray ends. The result is premultiplied.
vec4 seen_from_above(vec3 point, float depth) {
    Ripples ripples = ripples_at(point.xz);
    vec3 heading = normalize(ray_step);
    float foam = foam_at(depth, ripples);

    // Of waves that are too small to show, it is mostly the near sides that face the eye.
    float lean = min(ripples.blur * water.steepness * sqrt(wave_count), 0.2);
    float facing = max(-dot(ripples.normal, heading), 0);
    vec3 bounce = heading + 2 * facing * ripples.normal;
    bounce.y = min(abs(bounce.y) + lean, 1);
    float mirror = reflectance(facing + lean) * (1 - foam);

    float murk = depth * water.inverse_clarity;
    float through = clearness(murk) * (1 - foam) * (1 - mirror);
    float cover = 1 - through;
    // The faces of ripples are a little brighter than their backs, so they show even from overhead.
    float relief = max(1 + 1.2 * (1 - ripples.blur) * (ripples.normal.x + ripples.normal.z), 0);
    vec3 own = body_color(murk) * relief * (cover - mirror - foam) + foam;
    vec3 leaving = leaving_light(point, ripples, heading, own, 1 - foam);
    vec3 color = exposed(leaving / cover) + sky_toward(normalize(bounce)) * (mirror / cover);

    const float soft_edge_depth = 0.06;
    return vec4(fogged(color, point), 1) * (cover * min(depth / soft_edge_depth, 1));
}

// `behind` is the view depth of the nearest opaque thing.
vec4 seen_from_below(float behind) {
    float to_surface = ray_step.y > 0 ? surface_depth(-1) : endless;
    vec3 heading = normalize(ray_step);
    vec3 normal = ripples_at(along_ray(surface_depth(-1)).xz).normal;
    float window = to_surface < behind ? share_through_surface(dot(normal, heading)) : 1;
    float path = (min(behind, to_surface) - water.near_plane) * length(ray_step);
    float murk = path * water.inverse_clarity / water_sight;
    float cover = 1 - 0.85 * clearness(murk) * window;

    float brightness = 0.3 + 0.3 * heading.y + (to_surface < behind ? clearness(murk) * (normal.x + normal.z) : 0);
    vec3 light = matte_light(along_ray(water.near_plane), upward, 1, 1);
    return vec4(exposed(body_color(0.85 - brightness) * light), 1) * cover;
}

// Declared here, and defined for each kind of depth image.
int sample_count();
float stored_depth(int index);

void main() {
    if (is_submerged) {
        pixel = vec4(0);
        for (int i = 0; i < sample_count(); ++i) pixel += seen_from_below(view_depth(stored_depth(i))) / sample_count();
        return;
    }
    vec3 point = along_ray(surface_depth(1));
    // Samples in front of the water have failed the depth test, and must not make the others look shallow.
    float total = 0;
    float count = 0;
    for (int i = 0; i < sample_count(); ++i) {
        float stored = stored_depth(i);
        float depth = stored > 0 ? water.height - along_ray(view_depth(stored)).y : endless;
        total += clamp(depth, 0, water.deepest);
        count += depth > 0 ? 1 : 0;
    }
    pixel = seen_from_above(point, total / max(count, 1));
}

// The fragment shader of meshes whose pixels need more than a colour.

#define MESH_LIT
#include "mesh_surface.glsl"
#include "lighting.glsl"
#include "shadow.glsl"
#include "water_veil.glsl"

layout(location = 0) out vec4 pixel;

vec3 reflected_light(Surface point, float sun_share) {
    if (has(mesh_physical)) return physical_light(point, eye_relative, sun_share);
    if (!has(mesh_lit_at_pixels)) return point.color.rgb;
    return point.color.rgb * matte_light(eye_relative, point.normal, sun_share, point.occlusion);
}

void main() {
    vec3 normal = shown_normal();
    float sun_share = has(mesh_shadowed) ? sun_share_at(eye_relative, normal) : 1;
    vec4 color = surface_color;
    if (has(mesh_lit_at_vertices) && has(mesh_shadowed)) color.rgb = mix(shadowed_color, color.rgb, sun_share);

    Surface point = read_surface(normal, color);
    if (is_masked_out(point)) discard;

    vec3 light = reflected_light(point, sun_share) + point.emissive;
    float alpha = (has(mesh_blended) ? point.color.a : 1) * (has(mesh_faded) ? surface_normal.w : 1);
    if (has(mesh_blended | mesh_faded)) alpha *= share_through_water(eye_relative);
    pixel = vec4(stored(fogged(is_lit() ? exposed(light) : light, eye_relative)), alpha);
}

// The view's uniforms and fog, for every shader that draws into a view.

#include "shared.h"

layout(constant_id = light_count_id) const uint light_count = 0;
layout(constant_id = has_fog_id) const bool has_fog = false;
layout(constant_id = water_veil_count_id) const uint water_veil_count = 0;

layout(set = 0, binding = view_binding, std140) uniform ViewBlock {
    ViewUniforms view;
};

vec4 to_clip(vec3 eye_relative) {
    return view.eye_relative_to_clip * vec4(eye_relative, 1);
}

// Zero stays zero, where `normalize` would give NaN.
vec3 unit_or_zero(vec3 vector) {
    return vector * inversesqrt(max(dot(vector, vector), 1e-36));
}

// Of unit length. It is the same everywhere in an orthographic view.
vec3 direction_to_eye(vec3 eye_relative) {
    return unit_or_zero(view.to_eye.xyz - eye_relative * view.to_eye.w);
}

vec4 unmultiplied(vec4 premultiplied) {
    return vec4(premultiplied.rgb / max(premultiplied.a, 1e-6), premultiplied.a);
}

vec3 fogged(vec3 color, vec3 eye_relative) {
    if (!has_fog) return color;
    return mix(view.horizon.rgb, color, exp2(-length(eye_relative) * view.fog.x));
}

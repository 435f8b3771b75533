#version 450
#extension GL_GOOGLE_include_directive : require

#include "view.glsl"

layout(location = 0) out vec3 direction;

// One triangle that covers the view, at the farthest depth.
void main() {
    vec2 corner = vec2(gl_VertexIndex == 1 ? 3 : -1, gl_VertexIndex == 2 ? 3 : -1);
    direction = view.sky_ahead.xyz + corner.x * view.sky_right.xyz + corner.y * view.sky_up.xyz;
    gl_Position = vec4(corner, 0, 1);
}

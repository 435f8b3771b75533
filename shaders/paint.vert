#version 450

layout(push_constant) uniform PaintBlock {
    mat4 to_clip;
};

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 encoded_color;

layout(location = 0) out vec4 premultiplied_color;
layout(location = 1) out vec2 surface_uv;

// Vulkan does not promise sRGB formats for vertices.
vec3 srgb_to_linear(vec3 encoded) {
    return mix(encoded / 12.92, pow((encoded + 0.055) / 1.055, vec3(2.4)), greaterThan(encoded, vec3(0.04045)));
}

void main() {
    gl_Position = to_clip * vec4(position, 1);
    premultiplied_color = vec4(srgb_to_linear(encoded_color.rgb), 1) * encoded_color.a;
    surface_uv = uv;
}

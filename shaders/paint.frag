#version 450

layout(constant_id = 0) const bool textured = false;

layout(set = 0, binding = 0) uniform sampler2D image;

layout(location = 0) in vec4 premultiplied_color;
layout(location = 1) in vec2 surface_uv;

layout(location = 0) out vec4 pixel;

void main() {
    pixel = premultiplied_color;
    if (textured) pixel *= texture(image, surface_uv);
}

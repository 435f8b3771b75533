#version 450

layout(location = 0) in vec3 clip;
layout(location = 1) in vec3 origin;
layout(location = 2) in vec3 step;

layout(location = 0) out vec3 ray_origin;
layout(location = 1) out vec3 ray_step;

void main() {
    ray_origin = origin;
    ray_step = step;
    gl_Position = vec4(clip, 1);
}

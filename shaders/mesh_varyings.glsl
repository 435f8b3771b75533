// What a mesh's vertex shader hands to its fragment shader. Define MESH_VARYING as `out` or `in`.
// A software driver carries every declared output, even unused ones, so each shader declares only what it may need.

layout(location = 0) MESH_VARYING vec4 surface_color;  // Lit already, if it is lit at the vertices.
layout(location = 1) MESH_VARYING vec4 surface_normal; // With the tint's alpha in `w`.
layout(location = 2) MESH_VARYING vec2 surface_uv;     // Of the colour texture.
layout(location = 3) MESH_VARYING vec3 eye_relative;
#ifdef MESH_LIT
layout(location = 4) MESH_VARYING vec3 shadowed_color; // As `surface_color`, without the sun.
#endif
#ifdef MESH_MAPS
layout(location = 5) MESH_VARYING vec4 surface_uv_sets;
layout(location = 6) MESH_VARYING vec4 surface_tangent;
#endif

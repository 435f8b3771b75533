// What the mesh shaders share. Code for a feature that is off is dropped when the pipeline is made.

#include "view.glsl"

layout(constant_id = first_free_constant_id) const uint features = 0;

layout(push_constant) uniform MaterialBlock {
    MaterialConstants material;
};

bool has(uint feature) {
    return (features & feature) != 0;
}

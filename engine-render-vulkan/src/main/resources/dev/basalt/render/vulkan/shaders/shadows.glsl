#include "view.glsl"
#include "lighting_inputs.glsl"

// The share of the sun that a point sees. The normal may be zero.
float sunShadow(vec3 position, vec3 normal) {
    return 1.0;
}

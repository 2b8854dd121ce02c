// The light that arrives from all around.
#include "view.glsl"
#include "lighting_inputs.glsl"

// What a surface of some roughness mirrors from a direction.
vec3 environmentRadiance(vec3 position, vec3 direction, float roughness) {
    // A real sky is brightest low down; without that, polished metal looks like paint.
    float low = 1.0 - abs(direction.y);
    float haze = 1.0 + 2.5 * (1.0 - roughness) * low * low;
    float above = clamp(0.5 + 0.5 * direction.y / max(roughness, 0.045), 0.0, 1.0) * haze;
    return max(mix(lighting.ambientBelow.rgb, lighting.ambientAbove.rgb, above), 0.0);
}

// What a white matt surface sends back.
vec3 ambientIrradiance(vec3 position, vec3 normal) {
    return mix(lighting.ambientBelow.rgb, lighting.ambientAbove.rgb, 0.5 + 0.5 * normal.y);
}

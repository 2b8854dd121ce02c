#include "fog.glsl"
#include "sky.glsl"

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 outColor;

// How far off the sky is, for fog that lies low.
const float SKY_METRES = 1e5;

void main() {
    vec2 steady = clip - 2.0 * view.jitter;
    vec3 direction = normalize(view.skyCentre.xyz + steady.x * view.skyRight.xyz + steady.y * view.skyDown.xyz);
#ifdef CAPTURE
    vec3 color = skyColor(direction, false);
#else
    vec3 color = skyColor(direction, true);
#endif
#ifdef FOG
    if (lighting.fogThinning > 0.0) {
        vec4 fog = fogAlong(direction, SKY_METRES);
        color = color * fog.a + fog.rgb;
    }
#endif
    outColor = vec4(clamp(color, 0.0, BRIGHTEST), 1.0);
}

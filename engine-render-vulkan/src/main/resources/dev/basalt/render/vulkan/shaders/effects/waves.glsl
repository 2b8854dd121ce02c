// One sheet of water, which WaterPass.java writes. Waves.java defines the sum, and the simulation computes the same.
#include "post/screen.glsl"

const int WAVES = 8;
const int RIPPLES = 12;

layout(set = 1, binding = 0, std140) uniform Water {
    vec3 centre;
    float foam;
    // The sheet's first axis in the plane of X and Z, and half of its size along both.
    vec2 axis;
    vec2 extent;
    vec3 color;
    // The spacing of the grid nearest to the camera.
    float finest;
    // The share of light that each metre absorbs.
    vec3 absorption;
    float waveHeight;
    // Each has its wave vector, its amplitude and its angle at the origin.
    vec4 waves[WAVES];
    vec4 ripples[RIPPLES];
} water;

// How much of a wave can be shown with samples this far apart.
float resolved(vec4 wave, float spacing) {
    return clamp(2.0 - 1.1 * spacing * length(wave.xy), 0.0, 1.0);
}

float waveHeightAt(vec2 at, float spacing) {
    float height = 0.0;
    for (int i = 0; i < WAVES; i++) {
        vec4 wave = water.waves[i];
        float sine = sin(dot(wave.xy, at) + wave.w);
        height += resolved(wave, spacing) * wave.z * (sine + 0.5 * sine * sine - 0.25);
    }
    return height;
}

// Descriptor set 2, which LightingSet.java writes. Bindings 7 to 11 are those of screen_inputs.glsl.
layout(set = 2, binding = 0, std140) uniform Lighting {
    vec4 toSun;
    vec4 sunlight;
    vec4 ambientAbove;
    vec4 ambientBelow;
    vec4 zenith;
    vec4 horizon;
    vec4 ground;
    vec4 fogColor;
    float fogStart;
    float fogDensity;
} lighting;

// In see-through passes, which have no screen inputs.
#ifdef REFRACTION
layout(set = 2, binding = 7) uniform sampler2D opaqueColor;
#endif

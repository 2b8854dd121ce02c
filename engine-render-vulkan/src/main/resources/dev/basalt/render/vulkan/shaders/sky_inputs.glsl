// Set 1 of the shaders that draw the sky. SkyPainter.java writes it, and defines GRADIENT, ATMOSPHERE or PANORAMA.
layout(set = 1, binding = 0, std140) uniform Sky {
    vec3 toSun;
    float haze;
    // The scene's light, which comes from the moon at night.
    vec3 toLight;
    float clouds;
    vec3 light;
    float intensity;
    vec3 zenith;
    float rotation;
    vec3 horizon;
    float time;
    vec3 ground;
} sky;

// A panorama, or the table that atmosphere.comp makes.
layout(set = 1, binding = 1) uniform sampler2D skyImage;

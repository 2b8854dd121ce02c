// The uniform block of one emitter's draw, which ParticlePass.java writes.
#include "post/screen.glsl"

layout(set = 1, binding = 0, std140) uniform Effect {
    // The rows of the matrix from the particles' space to the world.
    mat3x4 anchor;
    vec3 wind;
    float gravity;
    float drag;
    float swirl;
    float swirlRate;
    float spin;
    float minLifetime;
    float maxLifetime;
    float sizeVariation;
    float stretch;
    // The size of the box that repeats around the camera; 0 for other anchors.
    vec3 repeat;
    float softness;
    vec4 tint;
    vec2 frames;
    float scale;
    float unused;
    bool level;
    bool glows;
    // Whether the order of the sprites is free, so that those out of sight can be left out.
    bool packs;
    uint draw;
    uint first;
    uint count;
    uint firstSprite;
    uint spare;
    uint now;
    uint mask;
    int sizeKeys;
    int colorKeys;
    // For each key: the size's time, the size, and the colour's time.
    vec4 keys[8];
    vec4 colors[8];
} effect;

// A particle as one view sees it, in view space. Each uint holds two half floats; the colour is times its alpha.
struct Sprite {
    float x, y, z;
    uint right, up, depths;
    uint redGreen, blueAlpha;
    float frame;
};

// The surface that reflections start from: the prepass's, under its decals.
#include "post/screen.glsl"

layout(set = 1, binding = 1) uniform sampler2D depths;
layout(set = 1, binding = 2) uniform sampler2D normals;
#ifdef DECALS
#include "effects/decal_layers.glsl"
layout(set = 1, binding = 5) uniform sampler2DArray decals;
#endif

// Rougher surfaces reflect only the environment.
const float ROUGHEST = 0.55;
// Light is filtered with this factor, so that only what is far brighter than white is compressed.
const float FILTER_SCALE = 0.125;

float mirrorRoughness(ivec2 pixel) {
    float roughness = texelFetch(normals, pixel, 0).w;
#ifdef DECALS
    vec4 finish = texelFetch(decals, ivec3(pixel, DECAL_FINISH), 0);
    roughness = roughness * finish.a + finish.r;
#endif
    return roughness;
}

#ifdef DECALS
// The step to the neighbour, on either side, that is likelier to be on the same surface.
vec3 slope(ivec2 pixel, ivec2 towards, vec3 origin) {
    ivec2 a = min(pixel + towards, ivec2(view.renderSize) - 1);
    ivec2 b = max(pixel - towards, 0);
    vec3 forth = viewAt((vec2(pixel + towards) + 0.5) / view.renderSize, aheadOf(texelFetch(depths, a, 0).r)) - origin;
    vec3 back = origin - viewAt((vec2(pixel - towards) + 0.5) / view.renderSize, aheadOf(texelFetch(depths, b, 0).r));
    return b == pixel || (a != pixel && abs(forth.z) < abs(back.z)) ? forth : back;
}
#endif

// In view space.
vec3 mirrorNormal(ivec2 pixel, vec3 origin) {
    vec3 normal = mat3(view.worldToView) * texelFetch(normals, pixel, 0).xyz;
#ifdef DECALS
    vec4 bend = texelFetch(decals, ivec3(pixel, DECAL_BEND), 0);
    if (bend.a < 1.0) {
        vec3 plain = unit(cross(slope(pixel, ivec2(0, 1), origin), slope(pixel, ivec2(1, 0), origin)));
        normal = mix(plain, normal, bend.a) + mat3(view.worldToView) * bend.xyz;
    }
#endif
    return unit(normal);
}

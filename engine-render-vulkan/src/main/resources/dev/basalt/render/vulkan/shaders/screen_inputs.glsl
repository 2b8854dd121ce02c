// What the passes between the prepass and the opaque pass found for this pixel. Elsewhere these change nothing.
#include "surface.glsl"
#include "effects/decal_layers.glsl"

#ifdef SCREEN_OCCLUSION
layout(set = 2, binding = 7) uniform sampler2D screenOcclusions;
#endif
#ifdef SCREEN_REFLECTIONS
layout(set = 2, binding = 8) uniform sampler2D screenReflections;
#endif
#ifdef DECALS
layout(set = 2, binding = 9) uniform sampler2DArray screenDecals;
#endif
#ifdef OWN_REFLECTION
// Set by a shader that traces its own, before it lights its surface.
vec4 ownReflection;
#endif

// The share of ambient light that arrives.
float screenOcclusion() {
#ifdef SCREEN_OCCLUSION
    return texelFetch(screenOcclusions, ivec2(gl_FragCoord.xy), 0).r;
#else
    return 1.0;
#endif
}

// The mirrored light, and how far it replaces the environment's.
vec4 screenReflection() {
#if defined(OWN_REFLECTION)
    return ownReflection;
#elif defined(SCREEN_REFLECTIONS)
    return texelFetch(screenReflections, ivec2(gl_FragCoord.xy), 0);
#else
    return vec4(0.0);
#endif
}

void applyDecals(inout Surface s) {
#ifdef DECALS
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 finish = texelFetch(screenDecals, ivec3(pixel, DECAL_FINISH), 0);
    if (finish.a == 1.0) return;
    vec4 color = texelFetch(screenDecals, ivec3(pixel, DECAL_COLOR), 0);
    vec4 bend = texelFetch(screenDecals, ivec3(pixel, DECAL_BEND), 0);
    vec4 glow = texelFetch(screenDecals, ivec3(pixel, DECAL_GLOW), 0);
    s.baseColor = s.baseColor * color.a + color.rgb;
    s.normal = unit(mix(s.smoothNormal, s.normal, bend.a) + bend.xyz);
    s.roughness = s.roughness * finish.a + finish.r;
    s.metallic = mix(finish.g / (1.0 - finish.a), s.metallic, color.a);
    s.emissive = s.emissive * color.a + glow.rgb;
    s.clearcoat *= color.a;
    s.sheenColor *= color.a;
#endif
}

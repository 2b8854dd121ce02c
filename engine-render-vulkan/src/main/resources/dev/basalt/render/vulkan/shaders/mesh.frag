#include "material.glsl"
#include "lighting.glsl"
#if defined(TRANSMISSION) && defined(REFRACTION)
#include "refraction.glsl"
#endif

layout(location = 0) out vec4 outColor;
#ifdef MOTION_TARGET
layout(location = MOTION_TARGET) out vec2 outMotion;
#endif

void main() {
    Surface s = materialSurface();
    float cutout = s.alpha;
#if defined(LIT) && !defined(UNLIT)
    applyDecals(s);
    Shaded shaded = shadeParts(s);
#else
    Shaded shaded = Shaded(s.baseColor + s.emissive, vec3(0.0));
#endif

    vec3 color = shaded.light;
#ifdef FOG
    // What shows through has had its fog already.
    vec4 fog = fogTowards(s.position);
    color = color * fog.a + fog.rgb * (1.0 - shaded.passes);
#endif
    float opacity = 1.0;
#if defined(TRANSMISSION) && defined(REFRACTION)
    color += shaded.passes * refracted(s);
#elif defined(TRANSMISSION)
    opacity -= dot(shaded.passes, vec3(1.0 / 3.0));
#endif
    color = clamp(color, 0.0, BRIGHTEST);

    // Last, because neighbouring pixels need this one's coordinates to choose their mips.
#ifdef MASK
    if (cutout < material.alphaCutoff) discard;
#endif
#ifdef BLENDED
    float coverage = tint.a;
#ifdef ALPHA
    coverage *= cutout;
#endif
    outColor = vec4(color, opacity) * clamp(coverage, 0.0, 1.0);
#else
    outColor = vec4(color, 1.0);
#endif
#ifdef MOTION_TARGET
    outMotion = motionVector();
#endif
}

// What screen-space passes need of opaque surfaces. In a shadow map it only cuts the holes of masked ones.
#include "material.glsl"

#ifdef NORMAL_TARGET
layout(location = NORMAL_TARGET) out vec4 outNormal;
#endif
#ifdef MOTION_TARGET
layout(location = MOTION_TARGET) out vec2 outMotion;
#endif

void main() {
    Surface s = materialSurface();
#ifdef MASK
    if (s.alpha < material.alphaCutoff) discard;
#endif
#ifdef NORMAL_TARGET
#if defined(LIT) && !defined(UNLIT)
    outNormal = coatIsMirror(s) ? vec4(s.clearcoatNormal, s.clearcoatRoughness) : vec4(s.normal, s.roughness);
#else
    outNormal = vec4(-view.skyCentre.xyz, 1.0);
#endif
#endif
#ifdef MOTION_TARGET
    outMotion = motionVector();
#endif
}

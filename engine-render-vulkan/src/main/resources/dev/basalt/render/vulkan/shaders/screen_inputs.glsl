// What screen-space passes have found out about the opaque surface at this pixel. Their images are bindings 7 to 11 of
// set 2; in any other pass, none of their macros is defined.
#include "surface.glsl"

// The share of ambient light that arrives.
float screenOcclusion() {
    return 1.0;
}

// The light that the surface mirrors, and in alpha how far to trust it over the environment's.
vec4 screenReflection() {
    return vec4(0.0);
}

void applyDecals(inout Surface s) {}
